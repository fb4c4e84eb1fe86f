## Commands

command-inbox = en-attente
    .about = Tout ce qui t'attend, sur tous les serveurs
command-away = absence
    .about = Signaler ton absence à toutes tes tables
command-back = retour
    .about = Signaler ton retour à toutes tes tables
command-settings = réglages
    .about = Ta langue, ton fuseau, tes heures calmes et tes rappels
command-gm-away = absence
    .about = Noter l'absence ou le retour d'un joueur dans cette campagne
command-gm-lend = prêter
    .about = Prêter un personnage jusqu'au retour de son joueur
command-gm-replace = remplacer
    .about = Donner la place d'un joueur à quelqu'un d'autre

option-until = fin
    .about = Une durée, ou le jour du retour : 3 jours, lundi, 12 mars
option-deadline = échéance
    .about = Ce qui se passe quand le délai est dépassé
option-gm-back = retour
    .about = Retirer la mention d'absence
option-gm-to = à
    .about = Qui le joue en attendant. Sans personne, le prêt prend fin
option-gm-with = par
    .about = Qui prend la place
option-settings-language = langue
    .about = La langue de tes messages privés et de tes rappels
option-settings-timezone = fuseau
    .about = Une ville, ou un décalage comme UTC+2
option-settings-quiet = calme
    .about = Quand les mentions sont silencieuses : 22h-7h, ou non
option-settings-dm = mp
    .about = Recevoir les rappels en message privé

## The choice at the deadline

deadline-tell = Prévenir le MJ, ou l'adversaire
    .term = en cas de retard : le MJ est prévenu
deadline-harmless = Jouer le coup sans risque : passer
    .term = en cas de retard : le tour est passé
    .applied = ⏰ Le délai est écoulé pour { $players } : le jeu continue.
deadline-forfeit = Perdre la partie par forfait
    .term = en cas de retard : forfait
    .applied = ⏰ Le délai est écoulé pour { $players } : c'est un forfait.

## What is waiting, and until when

waiting-for-test = Un test
waiting-for-post = Un message dans « { $title } »
request-challenge = Un défi : { $names }
request-match-undo = Une demande d'annulation : { $names }
request-story-undo = Une demande d'annulation : { $names }
request-application = Une demande pour rejoindre la campagne : { $names }
request-late = Délai écoulé, à toi de décider : { $names }
due-tell = échéance { $when }
due-harmless = échéance { $when }, sinon tu passes
due-forfeit = échéance { $when }, sinon tu perds par forfait
due-overdue = en retard
due-stopped = délai suspendu

reminder = ⏳ { $player }, on t'attend toujours :
reminder-here = ⏳ { $player }, on t'attend toujours : **{ $what }** · { $due }
reminder-elsewhere = { $count } ailleurs : voir **/{ command-inbox }**
inbox-heading = En attente de toi : { $count }
inbox-empty = Rien ne t'attend.
inbox-button = En attente
inbox-button-more = Suite
waiting-not-in-scene = { $player } n'est pas dans cette scène privée. Utilise d'abord **/{ command-scene } { command-scene-add }**.
waiting-shut = 🔒 { $people }, { $channel } est verrouillé ou hors de ma portée. Aucune échéance ne s'y applique tant que personne n'y rejoue.
    .in-campaign = 🔒 { $people }, un fil ou un salon où l'on attend des joueurs est verrouillé ou hors de ma portée. **/{ command-gm } { command-gm-screen }** dit lequel.
    .casual = 🔒 { $people }, le fil de votre partie est verrouillé ou hors de ma portée. Aucune échéance ne s'applique tant que personne n'y rejoue.

## Someone is late

late-once = ⏰ { $judges }, le délai est écoulé pour { $players } : { $what }
late-again = ⏰ { $judges }, le délai est encore écoulé pour { $players }, sans réponse depuis le précédent : { $what }
late-button-skip = Passer son tour
late-button-wait = Laisser du temps
late-button-forfeit = Déclarer le forfait
late-done-skip = ⏭️ { $by } passe à la suite sans { $players } : le délai était écoulé.
late-done-wait = ⏳ { $by } laisse plus de temps à { $players }.
late-done-forfeit = ⏰ { $by } déclare le forfait de { $players }.
late-no-longer = Plus personne n'est en retard pour cela : rien n'a changé.
late-not-yours = C'est à { $judges } d'en décider.
missing-button-away = Noter l'absence : { $name }
missing-button-lend = Prêter le personnage : { $name }
missing-button-replace = Remplacer : { $name }
missing-ask-lend = Qui joue à la place de { $player } ? Je note son absence, et le prêt prend fin à son retour.
missing-ask-replace = Qui prend la place de { $player }, qui quitte alors la campagne ?
missing-menu = Choisir quelqu'un…

## Being away

away-you = 🌙 Ton absence dure jusqu'à ce que tu utilises **/{ command-back }**.
    .until = 🌙 Ton absence dure jusqu'au { $until }.
away-effect = Les scènes et les combats continuent sans toi, tes parties sont suspendues, et je ne te notifie plus.
away-button-back = Je suis de retour
away-back = Bon retour ! Tes tables comptent de nouveau sur toi.
away-back-already = Aucune absence n'était notée pour toi.
away-played = { $player } joue : son absence prend fin. Pour repartir : **/{ command-away }**.
away-is = { $player } n'est pas là.
    .until = { $player } n'est pas là jusqu'au { $until }.
away-clock-stopped = Le délai est suspendu.
away-resumed = ▶️ Bon retour, { $players }. Le délai court de nouveau.
away-marked = Noté par le MJ, pour cette campagne. Le joueur peut y mettre fin avec **/{ command-back }**.
away-unmarked = { $player } est de retour.
away-not = Aucune absence n'est notée pour { $player }.
away-own-word = { $player } a utilisé **/{ command-away }** : personne d'autre ne peut y mettre fin.
away-choose-another = Choisis quelqu'un d'autre.
away-nobody-to-call = Il ne reste personne à appeler. Tu peux lancer pour un personnage avec **/{ command-test }**.
until-unknown = Je ne comprends pas « { $typed } ». Essaie « 3 jours », « 2 semaines », « lundi » ou « 12 mars ».
until-ambiguous = « { $typed } » peut vouloir dire { $dates }. Écris le nom du mois, ou prends une suggestion.
until-out-of-range = « { $typed } » doit être à venir, et dans { $most } jours au plus. Ne mets rien pour une absence sans fin prévue.
until-days =
    { $count } { $count ->
        [one] jour
       *[other] jours
    }
until-weeks =
    { $count } { $count ->
        [one] semaine
       *[other] semaines
    }

## Lending and replacing

loan-made = 🤝 { $player } joue **{ $names }** jusqu'au retour de { $owner }.
loan-ended = 🤝 **{ $name }** revient à { $player }.
loan-taken-back = Le prêt a pris fin.
loan-none = **{ $name }** n'est pas en prêt. Pour le prêter, indique quelqu'un avec l'option **{ option-gm-to }**.
loan-unowned = **{ $name }** n'a pas de joueur à qui l'emprunter. Donne-le avec **/{ command-sheet } { command-sheet-give }**.
loan-no-character = { $player } n'a plus de personnage à prêter.
loan-opens-scenes = ⚠️ Ce prêt fait entrer { $player } dans des scènes privées. Tout leur passé lui sera visible, et restera dans son export après le prêt. Rien n'a encore changé.
loan-button-anyway = Prêter quand même
loan-plan-stale = Cette question n'est plus d'actualité : rien n'a changé. Relance **/{ command-gm } { command-gm-lend }**.
handover-call = { $player }, on t'attend ici.
replace-done = 🔁 { $player } prend la place de { $other }, avec ses personnages.
replace-same = C'est la même personne. Choisis quelqu'un d'autre pour prendre la place.
replace-game-kept = { $other } garde sa place dans la partie de { $channel }, car toi ou { $player } y jouez.

## Settings

settings-summary =
    Langue : **{ $language }**
    Fuseau horaire : **{ $zone }**
    Heures calmes : **{ $quiet }**
    Rappels : **{ $reminders }**
settings-language-auto = Comme dans Discord
settings-quiet-off = Aucune
settings-dm-off = dans le salon
settings-dm-on = en message privé
settings-dm-closed = dans le salon, car Discord a refusé mon message privé
settings-zone-needed = Choisis ton fuseau, sinon ces heures sont lues en UTC.
settings-menu-language = Langue
settings-menu-timezone = Fuseau horaire (la commande en a d'autres)
settings-menu-quiet = Heures calmes
settings-button-dm-on = Rappels en message privé
settings-button-dm-off = Rappels dans le salon
settings-bad-zone = « { $typed } » ne désigne pas un fuseau précis. Prends une suggestion pour une grande ville proche, ou un décalage comme UTC+2.
settings-bad-quiet = Je ne lis pas « { $typed } » comme des heures calmes. Écris deux heures différentes, comme 22h-7h ou 23:30-08:00, ou « non ».

## Cities

zone-los-angeles = Los Angeles
zone-denver = Denver
zone-mexico-city = Mexico
zone-chicago = Chicago
zone-new-york = New York
zone-toronto = Toronto, Montréal
zone-bogota = Bogota
zone-santiago = Santiago
zone-buenos-aires = Buenos Aires
zone-sao-paulo = São Paulo
zone-london = Londres
zone-madrid = Madrid
zone-paris = Paris
zone-brussels = Bruxelles
zone-berlin = Berlin
zone-kiev = Kiev
zone-moscow = Moscou
zone-yekaterinburg = Iekaterinbourg
zone-calcutta = Calcutta
zone-novosibirsk = Novossibirsk
zone-singapore = Singapour
zone-tokyo = Tokyo
zone-vladivostok = Vladivostok
zone-sydney = Sydney
