"""The headings under which class lists hold ids and names, as patterns for what `heading_key` gives.

Those that are not English are Moodle's, from its language packs for German, French, Spanish, Catalan,
Italian, Dutch, Portuguese, Swedish, Danish, Norwegian, Finnish, Polish and Czech.
"""

import re

from quizgen.tables.reading import heading_key


def any_of(headings: str) -> str:
    """A pattern for the headings in a list with commas."""
    return "|".join(map(heading_key, headings.split(",")))


# The best kind of id comes first.
IDS = (
    r"(student|candidate|matric\w*|registration|roll|exam)(id(number)?|number|num|no|nr)|sisuserid|idnumber|sid"
    r"|orgdefinedid|matrikel(nummer|nr)",
    r"(user|net)?id",
    any_of(
        "ID-Nummer, Numéro d’identification, Número de ID, Número ID, Codice identificativo, Nummer (ID),"
        "Número de identificação, Número de identificação (ID), Tunnistenumero, Numer ID"
    ),
    r"username|(sis)?login(id)?",
    r"e?mail(address)?",
    any_of(
        "Anmeldename, Nom d’utilisateur, Nombre de usuario, Nom d'usuari, Gebruikersnaam, Nome de utilizador,"
        "Nome de usuário, Användarnamn, Brugernavn, Brukernavn, Käyttäjätunnus, Nazwa użytkownika,"
        "Uživatelské jméno"
    ),
    any_of(
        "E-Mail-Adresse, Adresse de courriel, Dirección de correo, Adreça electrònica, Indirizzo email,"
        "E-mailadres, Endereço de e-mail, E-postadress, E-postadresse, Sähköpostiosoite, E-mailová adresa"
    ),
)
FULL_NAME = r"(full|student|students|display)name|" + any_of(
    "Vollständiger Name, Nom complet, Nombre completo, Volledige naam, Nome completo, Fullständigt namn"
)
FIRST_NAME = r"(student)?(first|given|fore)names?|first|" + any_of(
    "Vorname, Prénom, Voornaam, Förnamn, Fornavn, Etunimi, Imię, Křestní jméno"
)
LAST_NAME = r"(student)?(last|family|sur)name|last|(primer|segundo)?apellidos?(paterno|materno)?|" + any_of(
    "Nachname, Nom de famille, Cognoms, Cognome, Achternaam, Apelido, Sobrenome, Efternamn, Efternavn,"
    "Etternavn, Sukunimi, Nazwisko, Příjmení"
)
# Alone, one of these is the whole name. Beside a first or last name, it is the other half.
NAME = r"name"
TRANSLATED_NAME = any_of("Nom, Nombre, Nome, Naam, Namn, Navn")
STUDENT = r"student"
SEAT = r"seat(no|number)?"

KNOWN = re.compile("|".join((*IDS, FULL_NAME, FIRST_NAME, LAST_NAME, NAME, TRANSLATED_NAME, STUDENT)))
