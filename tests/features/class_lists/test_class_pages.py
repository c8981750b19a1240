"""A saved class in a browser: from its upload, through joining, to the grade files."""

from playwright.sync_api import expect

from tests.browsing import PHONE, axe_findings, scrolls_sideways
from tests.coursework import rows_of, save_class
from tests.lessons import Class, ok
from tests.serving import HOST_KEY, until

LIST = "Name,Badge,Tutor\nInés Duarte,70010,Ng\nSam Lee,70011,Ng\nSam Lee,70012,Ng\n"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_ids_outlast_an_edit_and_reach_the_right_namesakes_grade(server, devices):
    host = devices.open(server, "/classes", host=True)
    press(host, "Add a class")
    host.get_by_label("Name", exact=True).fill("Period 7")
    upload = {"name": "list.csv", "mimeType": "text/csv", "buffer": LIST.encode("cp1252")}
    host.get_by_label("Upload").set_input_files(upload)
    expect(host.get_by_text("Check the accents")).to_be_visible()
    host.get_by_label("Student ID").select_option("2")
    expect(host.locator(".names li").first).to_have_text("Inés Duarte 70010")
    assert axe_findings(host) == []
    press(host, "Edit the names")
    host.get_by_label("Name of student 1").fill("Inés Vance")
    host.get_by_label("Keep students’ IDs").check()
    press(host, "Save the class")
    expect(host.locator("li", has_text="Period 7")).to_contain_text("3 students, with IDs")
    classes = ok(server.get("/api/library/class", HOST_KEY))
    [saved] = [each for each in classes if each["title"] == "Period 7"]
    assert {"name": "Inés Vance", "student_id": "70010"}.items() <= saved["body"]["students"][
        0
    ].items()

    lesson = Class(server, class_id=saved["id"])
    student = devices.open(server, f"/join/{lesson.code}", size=PHONE)
    student.get_by_label("Your name").fill("sam")
    expect(student.locator(".pick button")).to_have_text(["Sam Lee (…011)", "Sam Lee 2 (…012)"])
    assert "Inés" not in student.content() and not scrolls_sideways(student)
    press(student, "Sam Lee 2 (…012)")
    press(student, "Yes, join")
    expect(student.get_by_text("You are in, Sam Lee 2")).to_be_visible()
    lesson.join("Guest")
    for name, score in (("Sam Lee 2", 3), ("Guest", 1)):
        lesson.host("/marks", person=lesson.student(name)["id"], question="q1", score=score)

    host.context.grant_permissions(["clipboard-read"])
    host.goto(f"/host/{lesson.id}/marking")
    press(host, "Grade files")
    host.get_by_role("dialog").get_by_label("Guest").select_option(label="1. Inés Vance 70010")
    until(lambda: len(rows_of(lesson, "moodle.csv")) == 2)
    expect(host.get_by_text("Left out")).to_have_count(0)
    host.get_by_text("A column of scores").click()
    press(host, "Copy the scores")
    assert host.evaluate("navigator.clipboard.readText()") == "1\n\n3\n"
    host.keyboard.press("Escape")


def test_a_class_that_is_edited_at_set_up_stays_the_lessons_class(server, devices):
    saved = save_class(server, "Period 8", [{"name": "Teo Vance", "student_id": "70012"}])
    host = devices.open(server, "/host", host=True)
    host.get_by_text("Class list").first.click()
    host.get_by_role("combobox", name="Class").select_option(saved["id"])
    host.reload()
    host.get_by_text("Class list").first.click()
    press(host, "Edit the names")
    host.get_by_label("Name of student 1").fill("Teo Ruiz")
    press(host, "Open the lesson")
    host.wait_for_url("**/host/*")
    lesson = Class(server, id=host.url.rpartition("/")[2])
    assert [(row["student"], row["student_id"]) for row in rows_of(lesson)] == [
        ("Teo Ruiz", "70012")
    ]

    host.context.grant_permissions(["clipboard-read"])
    press(host, "Menu")
    press(host, "Copy for Google Classroom")
    assert host.evaluate("navigator.clipboard.readText()").endswith(f"/join/{lesson.code}")


def test_a_teacher_names_an_unclear_column_and_gives_a_student_extra_time(server, devices):
    host = devices.open(server, "/classes", host=True)
    press(host, "Add a class")
    host.get_by_label("Name", exact=True).fill("Unclear columns")
    host.get_by_label("Or paste").fill("Alpha\tBeta\nAda\tReed\nBo\tChen")
    host.get_by_label("Family names").select_option("2")
    press(host, "Use these columns")
    expect(host.locator(".names li")).to_have_text(["Ada Reed", "Bo Chen"])
    press(host, "Save the class")
    press(host.locator("li", has_text="Unclear columns"), "Extra time")
    host.get_by_label("Bo Chen").select_option("2x")
    press(host, "Save")
    expect(host.get_by_role("dialog")).to_have_count(0)
    classes = ok(server.get("/api/library/class", HOST_KEY))
    [saved] = [each["body"] for each in classes if each["title"] == "Unclear columns"]
    assert [student.get("extra_time") for student in saved["students"]] == [None, "2x"]
