"""The words of headings and titles, in English, German, Spanish and French. All are written as `fold` gives them."""

import re
import unicodedata
from functools import lru_cache

LONGEST_CELL = 300
"""Nothing past this is looked at, which keeps every pattern quick."""


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Lower-case words without accents, apostrophes or punctuation."""
    plain = unicodedata.normalize("NFKD", re.sub("['’‘`´]", "", text[:LONGEST_CELL])).casefold()
    letters = "".join(char for char in plain if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", letters))


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrases(text: str) -> re.Pattern[str]:
    """Any of these patterns, which commas or line ends keep apart, as whole words."""
    patterns = [pattern.strip() for pattern in re.split(r"[,\n]", text) if pattern.strip()]
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


# Headings of columns.

FULL_NAME = phrases("""
    full ?names?, (first|given) (name )?(and )?(last|family|sur) ?(names?)?, (last|family) (name )?(and )?first( name)?
    (first )?name (and )?surname, surname (and )?(first |fore)?name, (vollstandiger|voller|ganzer) name
    vor(name)? (und )?(nach|zu|familien)?name, (nach)?name (und )?vorname, nombres? completos?
    nombres? (y )?apellidos?, apellidos? (y )?nombres?, nom complet, noms? (et )?prenoms?, prenoms? (et )?noms?
""")
FIRST_NAME = phrases("(first|given|fore|christian) ?names?, ^first$, fname, vornamen?, rufname, prenoms?, de pila")
LAST_NAME = phrases("""
    (last|family|sur) ?names?, ^last$, lname, (nach|familien|zu)namen?, apellidos?, noms? de famille
""")
NAME = phrases("""
    names?, namen, nombres?, noms?, (teilnehmer|gast|spieler|anzeige|schuler|display|guest|player)name
    wie heisst du, wie heissen sie, como te llamas, como se llama, (tappelles|appelez) (tu|vous), tu tappelles
    who are you, we call you, wer bist du, quien eres, qui (es tu|etes vous)
""")
OWN_NAME = phrases(r"""
    your (\w+ )?name(?! parent| guardian), (deinen?|ihren?) \w*namen?, (tu|su) nombre, (ton|votre) (pre)?nom
""")
NICKNAME = phrases("nick ?names?, user ?names?, screen name, preferred, benutzername, spitzname, apodo, surnom, pseudo")
PERSON = words("""
    guest guests player players attendee attendees participant participants invitee invitees student students pupil
    pupils member members person people who contact recipient respondent employee learner volunteer child kid
    gast gaste teilnehmer teilnehmerin teilnehmende spieler spielerin schuler schulerin mitglied wer kind
    invitado invitados invitada asistente asistentes participante participantes jugador jugadores alumno alumnos
    alumna estudiante estudiantes persona quien miembro invite invites invitee joueur joueurs eleve eleves
    etudiant personne qui membre
""")
FILLER = words("""
    what whats is are your you the our my a of and or please enter type write tell us here s display original required
    wie ist lautet dein deine ihr ihre bitte des der die und in innen cual es tu su del de la el los y o por favor
    escribe quel quelle est votre ton du le l et e d
""")
COMPANION = phrases(r"""
    partners?, partnerin, spouses?, plus ?(one|1)s?, companions?, childs?( \d+)?, kid \d+, begleit\w+, kind \d+
    (guest|player|gast|spieler|invitado|jugador|invite|joueur) ([2-9]), (additional|second|other) guests?
    your guests?, acompanantes?, pareja, conjointe?, accompagna\w+, hijo \d+, enfant \d+
""")
BUYER = phrases(r"""
    buyers?, purchasers?, orders?, billing, customers?, payers?, card ?holders?, contact
    kaufer\w*, bestell\w+, kunden?\w*, rechnung\w*, gebucht von, comprador\w*, pedido, facturacion, cliente?
    l?acheteur, commande, payeur, facturation, (booked|ordered|bought|paid) by, booker, person (booking|ordering)
""")
ATTENDEE = phrases(r"""
    attendees?, l?participante?s?, (ticket ?)?holders?, on (the )?ticket, teilnehmer(s|in)?, (ticket|karten)inhaber\w*
    asistentes?, titular( de la entrada)?, (titulaire|porteur|detenteur)( du billet)?
    (person|people) attending, (booked|ordered|bought) for
""")
TICKET = phrases("tickets?, entrada, billet")
NOT_A_GUEST = phrases("""
    events?, meeting, topic, tickets?, company, companys, organi[sz]ations?, business, groups?, teams?, tables?, class
    course, school, teachers?, parents?, guardians?, mothers?, fathers?, emergency, hosts?, organi[sz]ers?
    managers?, assistants?, middle, additional name, maiden, phonetic, yomi, prefix, suffix, file
    street, city, venue, song, dish, pets?, household, party, envelope, invited by, product, item, department, job
    firma, gruppe, klasse, schule, veranstaltung, eltern, weitere, zweiter, evento, empresa, grupo, equipo, mesa
    padre, madre, tutor, segundo nombre, evenement, entreprise, societe, groupe, equipe, deuxieme, responsable
""")
FRENCH_COUNT = phrases(r"nombre (de |d)(personnes|invites|enfants|adultes|accompagnants|places|participants)")
COUNT = phrases("""
    how many, number, count(?! on), total, qty, quantity, anzahl, wie viele, cuant[oa]s, numero, combien
""")
CHIPS = phrases(r"(starting |start )?(chips?|stakes?|startchips|einsatz|fichas|apuesta|jetons|mise)( \w+)?")
TEAM = phrases("teams?, teamname, mannschaft(sname)?, equipos?, equipes?, lequipe, dequipe, squad")
DEPARTMENT = phrases("""
    departments?, dept, division, abteilung, abt, (fach)?bereich, departamento, depto, dpto, departement, ^service$
""")
AROUND_A_TEAM = words("""
    name which on do work for number no welche welches welchem welcher bist arbeitest spielst sind sie nr
    nombre en que estas eres trabajas juegas numero nom dans etes vous travaillez
""")
NO_TEAM = phrases(
    "no( team)?, n a, none, unassigned, keine?s?, kein team, ningun[oa], sin equipo, aucune?, sans equipe"
)
SIDE = phrases("""
    (team )?(brides?|grooms?|both)( side| family)?, braut, brautigam, beide, novi[ao], ambos, mariee?, les deux
""")
STATUS = phrases("status, state, estado, statut, etat, teilnahmestatus, anmeldestatus, antwortstatus")
ANSWER = phrases("""
    rsvps?, rsvped, r s v p, responses?, reply, answer, attend(ing|ance|ed)?, coming, come, going, join(ing)? us
    (you|to) join, able to, availab\\w+, count on you, will you play, hast du zeit, contamos contigo, disponible
    be there, make it, are you in, joining, playing, confirm(ed|ation)?, accepted, participat(e|ing|ion), presente?
    zusagen?, zugesagt, antwort, ruckmeldung, teilnahme, teil, teilnehmen, komm(st|t|en), dabei, anwesend
    asist(e|es|ira|iras|iran|ir|encia), vien(e|es), vendras?, venir, respuesta, confirma(do|da|cion|s)?
    reponse, presence, viens, venez, vient, viendr(as|ez), participe(s|z|ras|rez)?, serez vous la, seras tu la
    des notres, compter sur (toi|vous), te apuntas, machst du mit, mit (dir|ihnen) rechnen, will we see you
    expect you, (te|le|os) esperamos
""")
SIDE_QUESTION = phrases("""
    bring(ing|s|st|t)?, car, bus, shuttle, parking, plus ?(one|1)s?, (with|any|^) ?(children|child|kids)
    alone, veg\\w+, diet\\w*, allerg\\w+, meal, food, paid, payment, marital, newsletter, marketing, consent, photos?
    before, first time, last year, received, sent, checked in, check in, waiting room, guest$, host, e ?mail, delivery
    member(ship)?, gift, thank you, auto, begleit\\w+, kindern?, bezahlt, essen, gast$, warteraum, coche, acompan\\w+
    ninos, pagado, traes, invitado$, sala de espera, voiture, accompagn\\w+, enfants?, paye, invite$, salle dattente
    costume, hotel, overnight, (?<!you and your )partner, train, bike, taxi, on foot, lift, ride, zug, bahn, fahrrad
    tren, autobus, covoiturage, navette, your (children|kids), your child(?! (be )?(attend|com))
""")
OCCASION = phrases("ceremony, reception, rehearsal, brunch, lunch, trauung, ceremonia, banquete, ceremonie")
PLUS_ONES = phrases(r"plus ?(one|1)s?, (additional|extra) guests, begleit\w+, acompanantes?, accompagnants?")
ORDER = phrases("orders?, tickets?, bestell\\w+, pedido, commande")
REMARKS = phrases(
    "notes?, comments?, remarks?, message, bemerkung(en)?, kommentar, notas?, comentarios?, commentaires?"
)
EMAIL = phrases("e ?mails?, mail, mailadresse, correo, courriel, upn")
VISIT = phrases("""
    join(ed)? time, time joined, first join, leave time, duration, user action, beitritt\\w*, dauer, duracion, duree
""")
OTHER = phrases("""
    time ?stamp, dates?, time, id, phone, mobile, tel, address, age, notes?, comments?, role, title, type, order, seat
    grade, score, points, amount, price, country, town, location, birthday, gender, url, section, drink, colou?r
    zeitstempel, datum, uhrzeit, telefon, adresse, alter, bemerkung(en)?, kommentar, tisch, anrede, ort, stadt, nr
    marca temporal, fecha, hora, telefono, direccion, edad, notas?, comentarios?, ciudad, curso
    horodat\\w+, heure, telephone, portable, remarques?, commentaires?, ville, classe, civilite
""")

# Lines of a list.

TITLE = phrases(r"""
    guest ?list, list of \w+, (class|sign ?up|attendance|invite|party|player|name) (list|sheet), roster, sign ?ups?
    (dice|games?|poker|quiz|family|lcr) (night|evening|day|circle|club), party, birthday, wedding, reunion, dinner
    tournament, thanksgiving, christmas, xmas, \w+ class, \w+ night, \w+ club, \w+ list, dice \w+, weihnacht\w+
    navidad, new years?, bbq, rsvps?, whos (in|coming|playing), who is (in|coming|playing)
    (gaste|teilnehmer|klassen|namens|anmelde)liste, (spiele|wurfel)abend, geburtstag, hochzeit, \w*feier
    wer (kommt|ist dabei), lista de \w+, noche de \w+, fiesta, cumpleanos, boda, cena de \w+, quien (viene|se apunta)
    liste des? \w+, soiree, anniversaire, mariage, fete, qui (vient|est la), cumple, \w+s \d\d(st|nd|rd|th)
""")
GROUP = phrases(r"""
    adults?, grown ?ups, child(ren)?, kids, teens, family, families, friends, relatives, cousins, neighbou?rs, work
    colleagues, office, school, boys, girls, men, women, ladies, hosts?, staff, others, extras, also, plus ones
    \w+ side, parents, grandparents, erwachsene, kinder, familie, freunde, kollegen, nachbarn, adultos, ninos, familia
    amigos, vecinos, adultes, enfants, famille, amis, collegues, voisins, (brides|grooms) \w+, added, late, vips?, new
""")
NAMED_GROUP = phrases(r"(table|team|group|class|room|tisch|gruppe|klasse|mesa|equipo|grupo|equipe|groupe) \w+")
THINGS = phrases(r"""
    (to |please |what to )?bring(ing)?, food, snacks?, drinks?, menu, shopping( list)?, to ?do, to buy, agenda, rules
    notes?, prizes, games, supplies, mitbringen, essen, getranke, einkaufsliste, regeln, comida, bebidas?, traer
    notas?, a apporter, boissons?, repas, courses, (things|stuff) to \w+, (cosas )?(que |para |por )?(comprar|llevar)
    (lista de la )?compras?, a acheter, a prevoir, einkauf(en)?, (noch )?(kaufen|besorgen)
""")
DETAIL = phrases("""
    when, where, date, time, place, location, venue, address, subject, from, sent, reply to, cost, price, theme, ps
    dress code, max, total, wann, wo, datum, uhrzeit, ort, betreff, von, gesendet, cuando, donde, fecha, hora, lugar
    asunto, de, enviado, quand, ou, heure, lieu, objet, envoye, (mailed|signed) by, security
    (gesendet|signiert) von, (enviado|firmado) por, (envoye|signe) par, importance, attachments?
""")
DETAIL_BELOW = phrases("when, where, location, wann, cuando, donde, ubicacion, quand, lieu")
"""A calendar's invitation gives each of these a line, and what it is about the next."""
RECIPIENTS = phrases("to, cc, bcc, an, kopie, para, cco, a, cci, required, optional")
LABEL = phrases(r"""
    (grand |sub ?)?totals?( \w+)?, sum, count, head ?count, (class )?average, date, points( possible)?, max points
    \d+ (guests|people|players|going|attending|participants|gaste|personen|invitados|personas|invites|personnes)
    \d+ (\w+ )?(so far|in total|bisher|insgesamt|en total|au total)
    student test, test student, summe, gesamt\w*, anzahl, datum, punkte, suma, fecha, puntos, promedio, somme, moyenne
    optional, required, facultatif, opcional, organisat(or|eur), organizador
    meeting host, organi[sz]er, page \d+( of \d+)?, seite \d+( von \d+)?
    (report )?(exported|generated|printed|erstellt|exportiert|generado|exportado|genere|exporte) .+
""")
EMPTY_SLOT = phrases("""
    tb[acd], n a, none, empty, open, free, available, vacant, (open|free|empty) (slot|spot|seat), your name( here)?
    anonymous, unknown, null, xxx?x?, ref, frei, offen, anonym, libre, vacante, disponible, anonimo, anonyme
""")
ROBOT = phrases("note ?taker, otter ai, otterpilot, fireflies ai, read ai, meeting notes, undisclosed recipients")
CHATTER = phrases("""
    ^bring \\w+, please, thanks, thank you, see you, add your, sent from, let me know
    (hi|hello|hey|dear) (all|everyone|guys|team), bitte, danke, bis (dann|bald), hallo (zusammen|ihr|alle), eintragen
    por favor, gracias, nos vemos, hola a todos, apuntaos, merci, svp, a bientot
    (salut|bonjour) (a tous|tout le monde), (spots?|places?|seats?) left, max \\d+
    ^(view|see|show) (all|more), more options, (alle|mehr) \\w* ?anzeigen, ^ver (todos?|toda|mas)
    ^(voir|afficher) (tou|plus)\\w*
""")
GREETING = phrases("""
    hi, hello, hey, dear, good (morning|afternoon|evening), hallo, servus, liebe[rs]?, guten (tag|morgen|abend), hola
    buenas, buenos dias, querid[oa]s?, salut, bonjour, bonsoir, coucou, chere
""")
SIGN_OFF = phrases(r"""
    cheers, ((best|kind|warm) )?regards, best wishes, all the best, (many )?thanks, thank you, (\w+ )?grusse
    mit \w+ grussen, (un )?(saludos?|abrazos?), besos, cordialement, amities, bisous, bises, bonne (journee|soiree)
    take care, talk soon, (lots of|much) love, schonen (tag|abend)
""")
LINKING = words("at for with in on our this to bei im am zum mit fur unser en para con chez pour avec au")
TAG = phrases(r"""
    (co ?)?host( me)?, me, you, guest, external, unverified, organi[sz]er, presenter, admin, (he|she|they) (\w+ )?\w+
    gast, extern, ich, gastgeber(in)?, organisator, invitado, externo, anfitrion, yo, invite, externe, hote, moi
    nicht uberpruft, (no verificado|sin verificar), non verifie
""")
INVITED_AS = phrases(r"""
    (required|optional) attendee, meeting organi[sz]er, (erforderlicher|optionaler) teilnehmer, besprechungsorganisator
    asistente (necesario|obligatorio|opcional), organizador de la reunion, participant (obligatoire|facultatif)
    organisateur de la reunion
""")
AGE = phrases(r"""
    (age|aged|alter|edad) \d+( \w+)?
    \d+( \d+)? ?(years?|yrs?|y ?o|months?|jahre?|j|monate|anos?|meses|ans?|mois)( old| alt)?
""")

# Dates.

WEEKDAYS = words("""
    monday tuesday wednesday thursday friday saturday sunday tonight tomorrow montag dienstag mittwoch donnerstag
    freitag samstag sonnabend sonntag lunes martes miercoles jueves viernes sabado lundi mardi mercredi jeudi
    vendredi samedi dimanche
""")
# Many of these are names too, so they make a date only beside a number.
DATE_WORDS = words("""
    mon tue tues wed thu thur thurs fri sat sun mo di mi do fr sa so domingo sam dim january february march april may
    june july august september october november december jan feb mar apr jun jul aug sep sept oct nov dec januar
    februar marz mai juni juli oktober okt dezember dez enero febrero marzo abril mayo junio julio agosto septiembre
    octubre noviembre diciembre dic janvier fevrier mars avril juin juillet aout septembre octobre novembre decembre
""")
DATE_FILLER = words("""
    at on the of from to this next st nd rd th am pm night evening afternoon um ab den uhr abend de del el a las la le
    h er soir noche t z utc gmt est pst cet min mins m s hr hrs
""")
