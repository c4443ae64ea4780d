"""Guest lists in the shapes that services export and people type. Each kind is filed under who should be seated."""

# ruff: noqa: E501

FULL_NAMES = ["Ana Diaz", "Cy Lund", "Dee Marsh"]
FIRST_NAMES = ["Ana", "Cy", "Dee"]

MEETINGS = {
    "zoom with its summary": """Topic,ID,Host,Duration (minutes),Start time,End time,Participants
Games night,812 3456 7890,Ana Diaz (a@example.com),61,12/01/2026 07:00:00 PM,12/01/2026 08:01:00 PM,5

Name (original name),Email,Join time,Leave time,Duration (minutes),Guest,In waiting room
Ana Diaz,a@example.com,12/01/2026 07:00:00 PM,12/01/2026 08:01:00 PM,61,No,No
Cy Lund (iPhone),,12/01/2026 07:01:00 PM,12/01/2026 07:02:00 PM,1,Yes,Yes
Cy Lund,,12/01/2026 07:02:00 PM,12/01/2026 08:01:00 PM,59,Yes,No
Dee Marsh,,12/01/2026 07:03:00 PM,12/01/2026 08:01:00 PM,58,Yes,No
Fireflies.ai Notetaker,,12/01/2026 07:03:00 PM,12/01/2026 08:01:00 PM,58,Yes,No
15551234567,,12/01/2026 07:03:00 PM,12/01/2026 08:01:00 PM,58,Yes,No""",
    "older zoom": """Meeting ID,Topic,Start Time,End Time,User Email,Duration (Minutes),Participants,
81234567890,Dice,12/01/2026 19:00,12/01/2026 20:00,a@example.com,60,3,

Name (Original Name),User Email,Total Duration (Minutes),Guest
Ana Diaz,a@example.com,58,No
Cy Lund,,58,Yes
Dee Marsh,,58,Yes""",
    "zoom in german": """Name (Ursprünglicher Name),Benutzer-E-Mail,Gesamtdauer (Minuten),Gast
Ana Diaz,a@example.com,58,Nein
Cy Lund,,58,Ja
Dee Marsh,,58,Ja""",
    "zoom registrations": """First Name,Last Name,Email,Registration Time,Approval Status
Ana,Diaz,a@example.com,"Dec 1, 2026 09:00:00",approved
Ben,Okoro,b@example.com,"Dec 1, 2026 09:00:00",denied
Cy,Lund,c@example.com,"Dec 1, 2026 09:00:00",approved
Dee,Marsh,d@example.com,"Dec 1, 2026 09:00:00",approved""",
    "zoom webinar": """Attendee Report
Report Generated:,"Dec 2, 2026 9:00 AM"
Topic,Webinar ID,Actual Start Time,Actual Duration (minutes)
Dice,812 3456 7890,"Dec 1, 2026 7:00 PM",60
Host Details,
Attended,User Name (Original Name),Email,Join Time,Leave Time
Yes,Ana Diaz,a@example.com,"Dec 1, 2026 19:00:00","Dec 1, 2026 20:00:00"
Attendee Details,
Attended,User Name (Original Name),Email,Join Time,Leave Time
Yes,Cy Lund,c@example.com,"Dec 1, 2026 19:00:00","Dec 1, 2026 20:00:00"
No,Ben Okoro,b@example.com,--,--
Yes,Dee Marsh,d@example.com,"Dec 1, 2026 19:00:00","Dec 1, 2026 20:00:00"
""",
    "zoom's panel": "Participants (3)\nAna Diaz (Host, me)\nCy Lund (she/her)\nDee Marsh (Guest)",
    "older teams": """Full Name\tUser Action\tTimestamp
Ana Diaz\tJoined\t12/1/2026, 7:00:00 PM
Cy Lund (Guest)\tJoined\t12/1/2026, 7:01:00 PM
Cy Lund (Guest)\tLeft\t12/1/2026, 7:05:00 PM
Dee Marsh (External)\tJoined before\t12/1/2026, 7:06:00 PM
Cy Lund (Guest)\tJoined\t12/1/2026, 7:07:00 PM""",
    "teams in german": """1. Zusammenfassung
Besprechungstitel\tSpieleabend
Teilnehmer\t3
Startzeit\t01.12.26, 19:00:00

2. Teilnehmer
Name\tErster Beitritt\tLetztes Verlassen\tE-Mail\tRolle
Ana Diaz\t01.12.26, 19:00:00\t01.12.26, 20:00:00\ta@example.com\tOrganisator
Cy Lund\t01.12.26, 19:00:00\t01.12.26, 20:00:00\tc@example.com\tReferent
Dee Marsh (Gast)\t01.12.26, 19:00:00\t01.12.26, 20:00:00\t\tReferent

3. Aktivitäten in Besprechungen
Name\tBeitrittszeit\tDauer\tE-Mail
Ana Diaz\t01.12.26, 19:00:00\t1h\ta@example.com

4. Engagement
Name\tTyp\tZeit
Cy Lund\tHand gehoben\t01.12.26, 19:10:00""",
    "meet": """First name,Last name,Email,Duration,Time joined,Time exited
Ana,Diaz,a***@example.com,1 hr,7:00 PM,8:00 PM
Cy,Lund,,58 min,7:02 PM,8:00 PM
Dee,Marsh,,55 min,7:05 PM,8:00 PM""",
    "webex": """Meeting Name,Meeting Start Time,Display Name,First Name,Last Name,Role,Attendee Email
Dice,2026-12-01 19:00:00,Ana Diaz,Ana,Diaz,host,a@example.com
Dice,2026-12-01 19:00:00,Cy Lund,N/A,N/A,attendee,c@example.com
Dice,2026-12-01 19:00:00,Dee Marsh,Dee,Marsh,attendee,d@example.com""",
    "outlook's tracking": """Name\tAttendance\tResponse
Ana Diaz\tMeeting Organizer\tNone
Ben Okoro\tRequired Attendee\tDeclined
Cy Lund <c@example.com>\tRequired Attendee\tAccepted
Dee Marsh\tOptional Attendee\tTentative""",
}

EVENT_SITES = {
    "eventbrite": """Event name,Order ID,Buyer first name,Buyer last name,Attendee first name,Attendee last name,Status
Dice,1001,Ana,Diaz,Ana,Diaz,Completed
Dice,1001,Ana,Diaz,Cy,Lund,Completed
Dice,1002,Ben,Okoro,Ben,Okoro,Refunded
Dice,1003,Dee,Marsh,Dee,Marsh,Not checked in""",
    "meetup": """Name\tUser ID\tTitle\tEvent Host\tRSVP\tGuests\tRSVPed on\tURL of Member Profile
Ana Diaz\tuser 1234\tOrganizer\tYes\tYes\t\tDecember 1, 2026 9:00 AM\thttps://example.com/1
Ben Okoro\tuser 1235\t\tNo\tWaiting List\t\tDecember 1, 2026 9:00 AM\thttps://example.com/2
Cy Lund\tuser 1236\t\tNo\tYes\t1\tDecember 1, 2026 9:00 AM\thttps://example.com/3
Eli Voss\tuser 1238\t\tNo\tNo\t\tDecember 1, 2026 9:00 AM\thttps://example.com/5
Dee Marsh\tuser 1237\t\tNo\tYes\t\tDecember 1, 2026 9:00 AM\thttps://example.com/4""",
    "partiful": """Name,Status,RSVP date,Invited By,Is Plus One Of
Ana Diaz,Going,2026-12-01 10:00:00,,
Ben Okoro,Can’t Go,2026-12-01 10:00:00,Ana Diaz,
Cy Lund,Going,2026-12-01 10:00:00,,Ana Diaz
Dee Marsh,Maybe,2026-12-01 10:00:00,Ana Diaz,""",
    "evite": """Guest Name,Email/Phone,RSVP,Adults,Kids,Comment
Ana Diaz,a@example.com,Yes,1,0,"Can't wait, see you!"
Ben Okoro,555-010-0199,No,0,0,"So sorry,
we're away"
Cy Lund,c@example.com,Yes,1,0,No nuts please
Dee Marsh,d@example.com,Yes,1,0,Ben can't come""",
    "paperless post": """Full Name,Email/Phone Number,Status,Total Attending,Total Invited
Ana Diaz,a@example.com,Will Attend,1,1
Ben Okoro,b@example.com,Will Not Attend,0,1
Cy Lund,c@example.com,Attending,1,1
Eli Voss,e@example.com,Regrets,0,2
Dee Marsh,d@example.com,Attending,1,1""",
    "the knot": """First Name,Last Name,Party,Street Address 1,Ceremony - RSVP,Reception - RSVP,Thank You Sent
Ana,Diaz,The Diaz Family,1 High Street,Accepted,Accepted,No
Ben,Okoro,Ben Okoro,2 Elm Road,Regret,Regret,No
Cy,Lund,Cy Lund,3 Oak Lane,Regret,Accepted,No
Dee,Marsh,Dee Marsh,4 Mill Way,Accepted,Accepted,Yes""",
    "zola's answers": """Title,First Name,Last Name,Suffix,Wedding,Meal Choice
Ms.,Ana,Diaz,,Attending,Fish
Mr.,Ben,Okoro,,Declined,
Mr.,Cy,Lund,,Attending,Beef
Dr.,Dee,Marsh,,No Response,""",
    "a named plus one": "Guest,Plus One Name,RSVP\nAna Diaz,Cy Lund,Yes\nBen Okoro,Eli Voss,No\nDee Marsh,N/A,Yes",
    "a guest's guest": "First Name,Last Name,Guest First Name,Guest Last Name\nAna,Diaz,Cy,Lund\nDee,Marsh,,",
    "partners who answer apart": "Name,RSVP,Partner Name,Partner RSVP\nAna Diaz,Yes,Ben Okoro,No\nEli Voss,No,Cy Lund,Yes\nDee Marsh,Yes,,",
    "places in a queue": "No.,Name,Waitlist position\n1,Ana Diaz,\n2,Ben Okoro,1\n3,Cy Lund,\n4,Dee Marsh,",
    "a head count of none": "Name,Number attending\nAna Diaz,1\nBen Okoro,0\nCy Lund,2\nDee Marsh,1",
    "a column for refusals": "Name,Cancelled\nAna Diaz,No\nBen Okoro,Yes\nCy Lund,No\nDee Marsh,",
    "a column for each answer": "Name,Yes,No,Maybe\nAna Diaz,x,,\nBen Okoro,,x,\nCy Lund,x,,\nDee Marsh,,,x",
    "a column for the waiting list": "Name,On waitlist?\nAna Diaz,FALSE\nBen Okoro,TRUE\nCy Lund,FALSE\nDee Marsh,FALSE",
    "facebook in german": "Name,Status\nAna Diaz,Zusage\nBen Okoro,Kann nicht\nCy Lund,Nimmt teil\nDee Marsh,Zusage",
    "doodle": """Poll "Dice night",,
https://example.com/poll/abc,,
,,
,December 2026,
,Sat 5,Sun 6
,7:00 PM,7:00 PM
Ana Diaz,OK,
Cy Lund,OK,OK
Dee Marsh,,(OK)
Count,2:0:1,1:1:1""",
    "a poll with dates": "Name,Sat 5 Dec,Sun 6 Dec\nAna Diaz,Yes,No\nBen Okoro,No,No\nCy Lund,No,Yes\nDee Marsh,Yes,Yes",
    "signupgenius": """Sign Up,Start Date/Time (mm/dd/yyyy),Qty,Item,First Name,Last Name,Email,Sign Up Comment
Dice night,12/05/2026 07:00 PM,1,Snacks,Ana,Diaz,a@example.com,
Dice night,12/05/2026 07:00 PM,1,Drinks,Ana,Diaz,a@example.com,
Dice night,12/05/2026 07:00 PM,1,Drinks,,,,
Dice night,12/05/2026 07:00 PM,1,Cups,Cy,Lund,c@example.com,Paper
Dice night,12/05/2026 07:00 PM,1,Cake,Dee,Marsh,d@example.com,""",
}

FORMS = {
    "microsoft forms": """ID,Start time,Completion time,Email,Name,Your full name,Are you coming?,Are you vegetarian?
1,12/1/26 9:00:00,12/1/26 9:01:00,anonymous,,Ana Diaz,Yes,No
2,12/1/26 9:00:00,12/1/26 9:01:00,anonymous,,Ben Okoro,No,No
3,12/1/26 9:00:00,12/1/26 9:01:00,anonymous,,Cy Lund,Yes,Yes
4,12/1/26 9:00:00,12/1/26 9:01:00,anonymous,,Dee Marsh,Yes,No""",
    "google's own template": """Timestamp,Can you attend?,What are the names of people attending?,How did you hear?
2026/12/01 9:14:02 AM EST,"Yes,  I'll be there",Ana Diaz,Friend
2026/12/01 9:14:02 AM EST,"Sorry, can't make it",Ben Okoro,Website
2026/12/01 9:14:02 AM EST,"Yes,  I'll be there",Cy Lund,Friend
2026/12/01 9:14:02 AM EST,"Yes,  I'll be there",Dee Marsh,Friend""",
    "answers in their own words": """Name,Will you be there?
Ana Diaz,Wouldn't miss it!
Ben Okoro,"I'd love to, but I'm away"
Eli Voss,Regretfully declines
Cy Lund,"Yes, but can't stay late"
Flo Park,Sadly not
Gus Roy,Will celebrate from afar
Dee Marsh,Can't wait""",
    "a change of mind": """Timestamp,Email Address,Name,Attending?
12/1/2026 9:00:00,a@example.com,Ana Diaz,Yes
12/1/2026 9:05:00,b@example.com,Ben Okoro,Yes
12/1/2026 9:06:00,c@example.com,Cy Lund,No
12/2/2026 9:00:00,b@example.com,Ben Okoro,No
12/2/2026 9:00:00,c@example.com,Cy Lund,Yes
12/2/2026 9:00:00,d@example.com,Dee Marsh,Yes""",
    "side questions": """Name,Are you coming by car?,Will you bring a guest?,Paid,Checked in,Email opt-in status
Ana Diaz,No,No,No,No,No
Cy Lund,Yes,No,Yes,No,Yes
Dee Marsh,No,No,No,Yes,No""",
    "a question about two things": """Name,Will you attend the kids' party?
Ana Diaz,Yes
Ben Okoro,No
Cy Lund,Yes
Dee Marsh,Yes""",
    "counting on you": "Who are you?,Can we count on you?\nAna Diaz,Yes\nBen Okoro,No\nCy Lund,Yes\nDee Marsh,Yes",
    "able to join": "Name,Are you able to join?\nAna Diaz,Absolutely\nBen Okoro,Afraid not\nCy Lund,Count me in\nDee Marsh,Yes!",
    "a reply that was received": "Name,RSVP received,Coming\nAna Diaz,Yes,Yes\nBen Okoro,Yes,No\nCy Lund,Yes,Yes\nDee Marsh,No,",
    "a long question": """Timestamp,Please tell us your name so we can save you a seat at the table,Team name
12/1/2026 9:00:00,Ana Diaz,Red Foxes
12/1/2026 9:00:00,Cy Lund,Blue Owls
12/1/2026 9:00:00,Dee Marsh,Red Foxes""",
    "german": """Zeitstempel;Wie heißt du?;Kommst du?
01.12.2026 09:00:00;Ana Diaz;Ja, gerne
01.12.2026 09:00:00;Ben Okoro;Ich kann leider nicht
01.12.2026 09:00:00;Cy Lund;Bin dabei
01.12.2026 09:00:00;Eli Voss;Nein
01.12.2026 09:00:00;Dee Marsh;Ja""",
    "spanish": """Marca temporal,¿Cómo te llamas?,¿Vas a asistir?
1/12/2026 9:00:00,Ana Diaz,Sí
1/12/2026 9:00:00,Ben Okoro,"Lo siento, no puedo"
1/12/2026 9:00:00,Cy Lund,"Sí, allí estaré"
1/12/2026 9:00:00,Eli Voss,Lista de espera
1/12/2026 9:00:00,Dee Marsh,Sí""",
    "french": """Horodateur,Quel est votre nom ?,Serez-vous présent(e) ?,Nombre de personnes
01/12/2026 09:00:00,Ana Diaz,Oui,1
01/12/2026 09:00:00,Ben Okoro,"Non, désolé",0
01/12/2026 09:00:00,Cy Lund,Oui avec plaisir,1
01/12/2026 09:00:00,Eli Voss,Je ne pourrai pas venir,0
01/12/2026 09:00:00,Dee Marsh,Oui,1""",
    "nom and prénom": "Nom;Prénom;Réponse\nDiaz;Ana;Présente\nOkoro;Ben;Absent\nLund;Cy;Présent\nMarsh;Dee;Présente",
    "nombre and apellidos": "Apellidos;Nombre;Asistencia\nDiaz;Ana;Sí\nOkoro;Ben;No\nLund;Cy;Sí\nMarsh;Dee;Sí",
    "another language": "Data,Nome,Telefone\n01/12/2026,Ana Diaz,912345678\n01/12/2026,Cy Lund,\n02/12/2026,Dee Marsh,",
}

SHEETS = {
    "boys and girls counted": "Name;Vorname\nDiaz;Ana\nLund;Cy\nMarsh;Dee\n;\nJungen: 1;Mädchen: 2",
    "canvas": "Student,ID,Section,Quiz\n  Points Possible,,,10\nAna Diaz,1,5a,9\nCy Lund,2,5a,8\nDee Marsh,3,5a,7",
    "pupils and parents": "Parent name,Child's name,Class\nFlo Diaz,Ana Diaz,5a\nGus Lund,Cy Lund,5a\nJo Marsh,Dee Marsh,5a",
    "google contacts": """Name,Given Name,Additional Name,Family Name,Nickname,E-mail 1 - Value,Organization 1 - Name
Ana Diaz,Ana,,Diaz,Annie,a@example.com,Acme
Cy Lund,Cy,,Lund,,c@example.com,
Dee Marsh,Dee,,Marsh,,,""",
    "outlook contacts": """Title,First Name,Middle Name,Last Name,Company,Assistant's Name,Children,Spouse,Private
,Ana,Maria,Diaz,Acme,Flo Park,Pip,Ben Okoro,False
,Cy,,Lund,,,,,False
,Dee,,Marsh,,,,,False""",
    "code-like headings": "userId,firstName,lastName,rsvpStatus\n1,Ana,Diaz,yes\n2,Ben,Okoro,not_going\n3,Cy,Lund,yes\n4,Dee,Marsh,yes",
    "no headings": "a@example.com,Ana Diaz,yes\nb@example.com,Ben Okoro,no\nc@example.com,Cy Lund,yes\n,Dee Marsh,yes",
    "no headings but roles": "Ana Diaz,a@example.com,Host\nCy Lund,c@example.com,Guest\nDee Marsh,d@example.com,Guest",
    "street addresses first": "Where,Who\n1 High Street,Ana Diaz\n22 Elm Road,Cy Lund\nHauptstraße 3,Dee Marsh",
    "sections": "Name,Phone\nKids,\nAna Diaz,555-010-0101\nCy Lund,\nDee Marsh,\n,\nWaiting list,\nBen Okoro,\nTotal,4",
    "two tables": "Going\nName,Age\nAna Diaz,4\nCy Lund,9\nDee Marsh,80\n\nDeclined\nName,Age\nBen Okoro,5",
    "a budget below": "Name,Age\nAna Diaz,4\nCy Lund,9\nDee Marsh,80\n\nItem,Price\nCake,12\nBalloons,4",
    "facts above": "Event name,Dice night\nHost,Flo Park\n\nGuest,Table\nAna Diaz,1\nCy Lund,1\nDee Marsh,2",
    "on its side": "Name,Ana Diaz,Ben Okoro,Cy Lund,Dee Marsh\nRSVP,yes,no,yes,yes",
    "lined up with spaces": "Name        RSVP\nAna Diaz    yes\nBen Okoro   no\nCy Lund     yes\nDee Marsh   yes",
    "marks for answers": "Name,Coming\nAna Diaz,✅\nBen Okoro,❌\nCy Lund,✔️\nDee Marsh,?",
    "crosses beside ticks": "Name,Coming\nAna Diaz,✓\nBen Okoro,x\nCy Lund,✓\nDee Marsh,✓",
    "a refusal in the notes": "Name,Notes\nAna Diaz,no nuts\nBen Okoro,Can't come\nCy Lund,\nDee Marsh,Her son can't come",
}

MAIL = {
    "to and cc": """From: Flo Park <f@example.com>
Sent: Tuesday, December 1, 2026 9:14 AM
To: Ana Diaz <a@example.com>, "Cy Lund" <c@example.com>
Cc: 'Dee Marsh' <d@example.com>; Ana Diaz <a@example.com>
Subject: Dice night""",
    "folded": "To: Ana Diaz <a@example.com>, Cy\n Lund <c@example.com>, Dee Marsh\n <d@example.com>",
    "german": "An: Ana Diaz <a@example.com>; Cy Lund <c@example.com>; Dee Marsh <d@example.com>\nBetreff: Würfeln",
    "a line each": "Ana Diaz <a@example.com>,\nCy Lund (c@example.com)\nDee Marsh - d@example.com\nb@example.com",
    "some without addresses": "To: Ana Diaz; Cy Lund <c@example.com>; Dee Marsh",
    "links": "Ana Diaz <a@example.com<mailto:a@example.com>>; Cy Lund [mailto:c@example.com]; Dee Marsh <d@example.com>",
    "phone numbers": "Ana Diaz +44 7700 900123\nCy Lund: (555) 010-0199\nDee Marsh, 0171 2345678",
    "addresses under names": "Ana Diaz\na@example.com\nCy Lund\nc@example.com\nDee Marsh\nd@example.com",
    "street addresses": "Ana Diaz, 1 High Street, Leeds\nCy Lund - 22 Elm Road\nDee Marsh",
    "invisible marks": "\u202aAna Diaz\u202c\n\u200eCy\u00a0Lund\u200b\n@\u2068Dee Marsh\u2069",
}

CHATS = {
    "a waiting list": "🎲 DICE NIGHT 🎲\n📅 Sat 5 Dec, 7pm\n📍 Flo's place\n\n1. Ana\n2. Cy\n3. Dee\n4.\n\n*Waiting list*\n1. Ben",
    "numbers that run on": "1. Ana\n2. Cy\n3. Dee\n------\nReserves\n4. Ben\n5. Eli",
    "keycaps": "Who's in?\n1️⃣ Ana\n2️⃣ Cy\n3️⃣ Dee\n4️⃣",
    "emoji bullets": "🎲 Ana\n🎲 Cy\n🎲 Dee",
    "marks after": "1. Ana ✅\n2. Ben ❌\n3. Cy 👍🏽\n4. ~Eli~\n5. Dee ✔️",
    "marks before": "✅ Ana\n❌ Ben\n✅ Cy\n✅ Dee",
    "marked headings": "✅ Coming (3)\nAna\nCy\nDee\n❌ Not coming (1)\nBen",
    "remarks": "Ana (bringing cake)\nBen - can't make it\nCy - no nuts\nEli (waitlist)\nFlo can't come\nDee (maybe)",
    "answers": "Ana: yes\nBen: no\nCy: yes, with cake\nDee: yes",
    "answers after commas": "Ana, yes\nBen, no\nCy, yes\nDee",
    "answers below": "Ana\nGoing\nBen\nCan't go\nCy\nGoing\nDee\nGoing",
    "a line for each answer": "Coming: Ana, Cy and Dee\nCan't come: Ben, Eli\nMaybe: Flo",
    "refusals first": "Can't come:\nBen\n\nComing:\nAna\nCy\nDee",
    "things to bring": "Guests:\n- Ana\n- Cy\n- Dee\n\nTo bring:\n- Crisps\n- Dice",
    "an unknown section": "1. Ana\n2. Cy\n3. Dee\n\nStill to ask:\n1. Ben",
    "families": "The Smiths:\nAna\nCy\n\nThe Lunds:\nDee",
    "tables": "Table 1\nAna\nCy\n\nTable 2\nDee",
    "a farewell": "Hi all! Add your name below\n1) Ana\n2) Cy\n3) Dee\nSee you there!\nSent from my phone",
    "a late addition": "1. Ana\n2. Cy\nDee",
    "no markers": "Flo's birthday\nSaturday 5 December\n7pm at ours\n\nAna\nCy\nDee",
    "when and where": "When: Saturday\nWhere: Flo's\nWho: Ana, Cy, Dee",
    "a copied message": "[01/12/2026, 09:14:02] Flo: Dice night\n1. Ana\n2. Cy\n3. Dee",
    "without its line ends": "1. Ana 2. Cy 3. Dee",
    "empty slots": "1. Ana\n2. ___\n3. Cy\n4. TBD\n5. Dee\n6. ...\n7 -\n8",
    "german": "Spieleabend am Samstag, 5.12. um 19 Uhr\n1. Ana\n2. Cy\n3. Dee\n\nKönnen leider nicht:\nBen\nWarteliste\nEli",
    "spanish": "Noche de dados 🎲\nSábado 20h\n1.- Ana\n2.- Cy\n3.- Dee\n\nNo pueden:\n1.- Ben\n\nSuplentes\n1.- Eli",
    "french": "Soirée dés samedi 20h30\n- Ana\n- Cy\n- Dee\n\nAbsents :\n- Ben\n\nListe d'attente :\n- Eli",
    "a wordy refusal": "1. Ana\n2. Cy\n3. Dee\n\nCan't make it this time 😢\nBen\nEli",
    "in and out": "In\n1. Ana\n2. Cy\n3. Dee\nOut\nBen",
    "dishes": "Friday Fun\n\nAna - Salad\nCy – Drinks\nDee",
    "times": "Ana (7pm)\nCy (from 8)\nDee",
    "a place under the date": "Dice night\nSaturday 12 December\nFlo's house\n\nAna\nCy\nDee",
    "a weekday": "Dés samedi\nAna\nCy\nDee",
    "shopping under a title": "Para el sábado\n☐ Ana\n☑ Cy\n☐ Dee\n\nCosas que comprar:\n☐ Tarta\n☐ Velas",
    "an unknown section under a title": "Pablo\n☐ Ana\n☑ Cy\n☐ Dee\n\nNo olvidar:\n☐ Tarta\n☐ Velas",
    "a mail in french": "Bonjour Sylvie,\n\nVoici la liste :\n\nAna\nCy\nDee\n\nBonne journée,\nNathalie",
    "a mail with only a name under it": "Dear Tom,\n\nAna\nCy\nDee\n\nNathalie",
    "groups in a host's own words": "Ellie’s 40th\n\nFamily\nAna\n\nWork friends\nCy\n\nAmigos del cole\nDee",
    "a calendar's invitation": "When\nFriday Dec 18, 2026\n\nWhere\nRed Lion\n\nGuests\nAna - organizer\nCy\nDee\nView all guest info",
    "a calendar's card": "Board game night\n3 guests\n2 yes, 1 awaiting\nAna\nOrganizer\nCy\nOptional\nDee",
    "a mail's details": "to:\tAna <a@example.com>,\nCy <c@example.com>,\nDee <d@example.com>\nsubject:\tdice?\nmailed-by:\texample.com",
    "a seating plan": "Table 1,Table 2\nAna,Cy\nDee,",
    "unverified in german": "Ana\nCy (Nicht überprüft)\nDee",
    "a class": "Mrs Park's class\nAna\nCy\nDee",
    "a date like a number": "5. Mai\n1. Ana\n2. Cy\n3. Dee",
    "a german sentence": "Ana, Cy und Dee",
    "a spanish question": "¿Cuál es tu nombre?\nAna\nCy\nDee",
}

KINDS = [
    (FULL_NAMES, {"meeting": MEETINGS, "event site": EVENT_SITES, "form": FORMS, "sheet": SHEETS, "mail": MAIL}),
    (FIRST_NAMES, {"chat": CHATS}),
]

LOOKALIKES = [
    "May", "April", "June", "August", "April May", "Jan", "Sun", "Domingo", "Sam", "Mo", "Di", "No-ah", "Noah", "Nona",
    "Will", "Will Power", "Mary Ann", "Anderson", "Sandy", "Andy", "Christopher Guest", "Guest 1", "Kim No", "Si",
    "Yesenia", "Ja Rule", "Grant", "Chip", "Page", "Mark", "Bill", "Max", "Al", "An", "Mai", "Julio", "Abril", "Nan",
    "Wednesday Addams", "Tom Waits", "Joy Going", "Grandma Rose", "Sam (B)", "Dr. No", "A. Diaz",
    "J.R.", "Ben Jr.", "Ludwig van Beethoven", "María de la Cruz", "d'Artagnan", "Henry VIII", "R2-D2", "Zoë 🎲", "🦊",
    "Julia Child", "Mum", "Me", "Free Willy", "Li Na", "Ok Ja", "Minh To", "Nam", "Ann Street", "Dad",
    "Sue Maybe", "Tim Last", "Summer", "Count Olaf", "X", "bell hooks", "Anna-Lena", "Mr T", "Ben 10",
    "Lieu", "Sam 2", "C-3PO", "dragon2000", "ana_b_c", "=SUM(A1)", "{name}", "<b>Jo</b>", "Şide",
]  # fmt: skip
