from manyfew.features.class_lists.saved_class import SavedStudent
from manyfew.features.coursework import Assignment, Ticket
from manyfew.features.coursework.assignment import Question
from manyfew.features.coursework.gradebook import Gradebook
from manyfew.features.coursework.identities import identify
from manyfew.features.coursework.roll import roll
from manyfew.features.coursework.writing import Draft
from manyfew.features.lesson import Lesson
from manyfew.features.lesson.new_lesson import NewLesson

ASSIGNMENT = Assignment([Question(f"q{number}", "Why?") for number in (1, 2, 3)])


def lesson_of(class_list, **joined):
    lesson = Lesson.new(NewLesson().plan(), class_list)
    for student, name in joined.items():
        lesson.join(student, name)
    return lesson


def ticket(owner, *scores, text="Luck"):
    made = Ticket(owner, owner, make_up=owner.startswith("line-"))
    for question, score in zip(ASSIGNMENT.asked, scores, strict=False):
        made.write(question.id, Draft(text))
        made.mark(question.id, score)
    return made


def book(lesson, tickets, saved=(), title="Quiz"):
    people = roll(lesson, tickets)
    return Gradebook(title, ASSIGNMENT, people, saved, identify(people, saved, [], {}))


def student(name, **identifiers):
    return SavedStudent(id=name, name=name, **identifiers)


def test_everyone_has_one_row_in_the_order_of_the_class_list():
    lesson = lesson_of(["Sam Lee", "Bo", "Sam Lee", "Cy"], z="Zed", s="Sam Lee", t="Sam Lee")
    people = roll(lesson, [ticket("line-3", 1), Ticket("added-1", "Al")])
    assert [(p.name, p.played_as, p.attendance) for p in people] == [
        ("Sam Lee", "Sam Lee", "present"),
        ("Bo", None, "absent"),
        ("Sam Lee", "Sam Lee 2", "present"),
        ("Cy", None, "make-up"),
        ("Al", None, "absent"),
        ("Zed", "Zed", "present"),
    ]


def test_a_ticket_follows_its_writer_to_the_right_line():
    lesson = lesson_of(["Ada", "Bo"], s="Ada")
    lesson.register.rename("s", "Bo")
    people = roll(lesson, [ticket("s", 2)])
    assert [(p.name, bool(p.ticket)) for p in people] == [("Ada", False), ("Bo", True)]


def test_someone_with_a_make_up_link_who_came_after_all_has_all_their_work_shown():
    lesson = lesson_of(["Ada"], s="Ada")
    assert [p.key for p in roll(lesson, [ticket("line-0"), ticket("s", 1)])] == ["s"]
    assert [p.key for p in roll(lesson, [ticket("line-0", 1), ticket("s")])] == ["line-0"]
    assert [p.key for p in roll(lesson, [ticket("line-0", 1), ticket("s", 1)])] == ["s", "line-0"]


def test_a_removed_student_keeps_their_writing_when_their_line_is_taken_again():
    lesson = lesson_of(["Ada"], s="Ada", b="Bo")
    lesson.register.remove("s")
    lesson.join("t", "Ada")
    assert [p.key for p in roll(lesson, [])] == ["t", "b"]
    assert [(p.key, p.attendance) for p in roll(lesson, [ticket("s", 1)])][1] == ("s", "removed")


def test_a_total_waits_for_every_answer_but_not_for_blanks():
    assert ticket("s").total(ASSIGNMENT) is None
    assert ticket("s", 3, None).total(ASSIGNMENT) is None
    assert ticket("s", 3, 2).total(ASSIGNMENT) == 5
    assert ticket("s", 0).total(ASSIGNMENT) == 0


def test_canvas_gets_its_five_columns_and_only_students_that_it_can_tell():
    lesson = lesson_of([], a="Ada", b="Points Possible", c="Cy")
    saved = [student("Ada", student_id="007", platform_id="101", login="areed", section="P3")]
    rows = book(lesson, [ticket("a", 3, 2), ticket("b", 1)], saved, "Final Score").canvas_rows()
    assert rows == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Final score"],
        ["    Points Possible", None, None, None, None, 9],
        ["Ada", "101", "007", "areed", "P3", 5],
        ["Points possible", "", "", "", "", 1],
    ]


def test_moodle_gets_no_row_without_its_id():
    lesson = lesson_of([], a="Ada", b="Bo", c="Cy")
    saved = [student("Ada", email="a@example.org"), student("Bo", student_id="2")]
    saved.append(student("Cy", email="c@example.org"))
    ada = ticket("a", 3)
    ada.write_comment("q2", Draft("=Why?"))
    assert book(lesson, [ada, ticket("b", 1), ticket("c", None)], saved).moodle_rows() == [
        ["Email address", "Student", "Quiz", "Feedback"],
        ["a@example.org", "Ada", 3, "(2) =Why?"],
    ]


def test_students_without_a_class_list_are_in_alphabetical_order():
    people = roll(lesson_of([], a="Zoe", b="Álvaro", c="bo"), [])
    assert [person.name for person in people] == ["Álvaro", "bo", "Zoe"]
