"""What the columns of a class list are called, in the exports and languages that we know."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Column(Enum):
    # The parts of a name, in the order in which they are said.
    GIVEN = auto()
    SECOND_GIVEN = auto()
    PARTICLE = auto()
    FAMILY = auto()
    SECOND_FAMILY = auto()
    SUFFIX = auto()

    WHOLE = auto()
    STUDENT = auto()  # a whole name that is certainly a student's, not a parent's or a school's
    STUDENT_ID = auto()
    PLATFORM_ID = auto()  # Canvas's own
    SOME_ID = auto()  # the heading does not say whose
    LOGIN = auto()
    EMAIL = auto()
    SECTION = auto()
    ROLE = auto()
    OTHER = auto()  # a heading, but of nothing that we keep


def plain(text: str) -> str:
    """A text's letters and digits, without case or accents: `First_Name` is `firstname`."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(c for c in letters if c.isalnum())


def plain_words(words: str) -> frozenset[str]:
    return frozenset(map(plain, words.split(",")))


STUDENT_WORDS = (
    "student, students, pupil, pupils, learner, learners, participant, schüler, schülers,"
    " schülerin, élève, élèves, étudiant, alumno, alumna, alumnos, alumnoa, alumne, estudiante,"
    " estudiantes, aluno, aluna, estudante, alunno, studente, leerling, elev, oppilas, uczeń,"
    " ucznia, žák, žáka, tanuló, öğrenci, ученик, ученика, учень, учня"
)
SPELLINGS = {
    Column.GIVEN: "first, firstname, firstnames, fname, given, givenname, givennames, forename,"
    " forenames, christianname, vorname, vornamen, rufname, prénom, prénoms, nombres, nombredepila,"
    " voornaam, voornamen, roepnaam, förnamn, fornavn, etunimi, imię, imiona, jméno, křestníjméno,"
    " keresztnév, utónév, prenume, primeironome, nomepróprio, имя, імя, όνομα, 名, 名字",
    Column.SECOND_GIVEN: "отчество, побатькові",
    Column.PARTICLE: "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels, vorsatzwort,"
    " namenszusatz, particule",
    Column.FAMILY: "last, lastname, lastnames, lname, family, familyname, surname, surnames,"
    " nachname, familienname, zuname, longname, langname, nomdefamille, nomdusage, apellido,"
    " apellidos, cognom, cognoms, cognome, sobrenome, sobrenomes, apelido, apelidos, últimonome,"
    " achternaam, familienaam, efternamn, etternavn, efternavn, sukunimi, nazwisko, příjmení,"
    " vezetéknév, családnév, soyad, soyadı, фамилия, прізвище, επώνυμο, 姓, 姓氏, 성,"
    " paterno, appaterno, apaterno",
    Column.SECOND_FAMILY: "materno, apmaterno, amaterno",
    Column.SUFFIX: "suffix, namesuffix",
    Column.WHOLE: "name, names, fullname, displayname, sortablename, lastfirst, firstlast,"
    " lastnamefirstname, firstnamelastname, firstnamesurname, surnamefirstname, firstandlastname,"
    " nom, nomcomplet, nomprénom, nometprénom, prénomnom, nombre, nombrecompleto, nombreyapellido,"
    " nombreyapellidos, nombresyapellidos, apellidosynombre, apellidosynombres, apellidoynombre,"
    " apellidosnombre, nome, nomecompleto, nomeecognome, cognomeenome, naam, namn, navn, nimi, név,"
    " nume, ad, adı, adsoyad, adısoyadı, imięinazwisko, фио, піб, ονοματεπώνυμο, 氏名, 名前, 姓名,"
    " 이름, 성명",
    Column.STUDENT: STUDENT_WORDS,
    Column.STUDENT_ID: "studentid, studentnumber, studentnum, studentno, pupilid, pupilnumber,"
    " learnerid, uniqueuserid, uniqueid,"
    " idnumber, sisid, sisuserid, sourcedid, localid, admissionnumber, upn, externkey, matrícula,"
    " matricule, matrikelnummer, schülernummer, leerlingnummer, númerodeid, númerodeestudiante,"
    " númerodealumno, nia, numérodidentification",
    Column.PLATFORM_ID: "canvasid, canvasuserid",
    Column.SOME_ID: "id, userid, identifier, identifiant, identificador",
    Column.LOGIN: "username, login, loginid, sisloginid, usuario, nombredeusuario, benutzername,"
    " nomdutilisateur",
    Column.EMAIL: "email, emailaddress, mail, correo, correoelectrónico, direccióndecorreo,"
    " direccióndecorreoelectrónico, courriel, adressedecourriel, adresseemail, emailadresse,"
    " emailadres, endereçodeemail, indirizzoemail, epost",
    Column.ROLE: "role, roles, rolename, usertype, userrole, rolle,"
    " rollen, rol, ruolo, papel, função",
    Column.SECTION: "section",
    Column.OTHER: "grade, class, group, year, period, gender, score, no, number, middle,"
    " middlename, middlenames, status",
}
HEADINGS = {word: column for column, words in SPELLINGS.items() for word in plain_words(words)}
NAME_PARTS = tuple(column for column in Column if column.value <= Column.SUFFIX.value)
NAME_COLUMNS = (Column.GIVEN, Column.FAMILY, Column.WHOLE, Column.STUDENT)

WHOSE = plain_words(STUDENT_WORDS + ", child, childs")
LINKS = plain_words("s, of, the, legal, de, del, l, la, do, da, dello, des, der, van")
FIRST = plain_words("1, 1er, 1st, 1o, first, primer, primero, primeiro, premier, paterno, paternal")
SECOND = plain_words(
    "2, 2do, 2nd, 2o, 2n, 2e, second, segundo, segon, secondo, deuxième, zweiter, drugie, materno,"
    " maternal"
)
SECOND_OF = {Column.GIVEN: Column.SECOND_GIVEN, Column.FAMILY: Column.SECOND_FAMILY}


def column_of(heading: str) -> Column | None:
    return _column_of(heading) if len(heading) <= 60 else None


@lru_cache(maxsize=512)
def _column_of(heading: str) -> Column | None:
    """A known heading, also when it says whose it is, or which of two such parts of a name."""
    words = _words(heading)
    if column := HEADINGS.get("".join(words)):
        return column
    is_students = not WHOSE.isdisjoint(words)  # "Student's first name", "Nombre del alumno"
    words = [word for word in words if word not in WHOSE]
    while words and words[0] in LINKS:
        words.pop(0)
    while words and words[-1] in LINKS:
        words.pop()
    if column := HEADINGS.get("".join(words)):
        narrowed = {Column.WHOLE: Column.STUDENT, Column.SOME_ID: Column.STUDENT_ID}
        return narrowed.get(column, column) if is_students else column
    return _numbered_part(words)


def _numbered_part(words: list[str]) -> Column | None:
    """The part of a name in a heading such as `Apellido materno` or `Surname 2`."""
    rest = [word for word in words if word not in FIRST | SECOND]
    if len(rest) != len(words) - 1:
        return None
    key = "".join(rest)
    # Only in these languages does the word for a whole name also mean a given name.
    part = Column.GIVEN if key in ("nombre", "nome", "nom") else HEADINGS.get(key)
    if part is None or part not in SECOND_OF:
        return None
    return part if SECOND.isdisjoint(words) else SECOND_OF[part]


def _words(heading: str) -> list[str]:
    """Split at spaces and marks, at a capital inside a word and before a digit."""
    bare = re.sub(r"\(.*\)|\[.*\]", "", heading)
    bare = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", bare)
    bare = re.sub(r"(?i)^(students?|pupils?|learners?|childs?|legal)(?=\w{4})", r"\1 ", bare)
    return [word for part in re.split(r"[\s_'’./-]+", bare) if (word := plain(part))]
