## Commands

command-say = dire
    .about = Écrire en tant que personnage, ou narrateur
command-whisper = chuchoter
    .about = Dire quelque chose à un seul joueur, et aux MJ
command-prefix = préfixe
    .about = Écrire en tant que personnage, en commençant ton message par un préfixe
menu-edit-post = Modifier le texte
menu-delete-post = Supprimer le texte
menu-who-wrote = Qui a écrit ceci ?

option-say-text = texte
    .about = Ton message. Sans lui, un éditeur s'ouvre
option-speech-as = personnage
    .about = Qui parle. Par défaut ton personnage, ou le narrateur pour un MJ
option-whisper-to = à
    .about = Qui l'entend
option-whisper-text = texte
    .about = Ce que tu chuchotes
option-prefix-text = texte
    .about = Un préfixe comme k: (sans lui, tu vois ou retires les tiens)

## Posting

speech-narrator = Narrateur
speech-on-its-way = C'est parti.
speech-field-text = Ton message
    .hint = {"[["}1d20+3]] dans un nouveau message lance les dés. Les ((doubles parenthèses)) sont hors jeu.
speech-field-more = Suite
speech-field-last = Fin
speech-empty = Il n'y a pas de texte : rien n'a changé.
speech-bad-dice = Je n'ai pas pu lancer { $dice }.
speech-no-dice = Il n'y a là aucun dé. Un test demande un totem, comme dans `[[Coyote+Bagarre]]`.
speech-many-dice = Un message contient { $most } jets au plus : je n'en ai fait aucun.
speech-not-posted = Rien n'a été publié. Voici ton texte :

## A post that Discord refused

returned-call = { $player }, Discord a refusé ton message. Je t'ai gardé le texte.
returned-call-edit = { $player }, Discord a refusé ta modification. Je t'ai gardé le texte.
returned-post = Ceci n'a pas été publié : { $why }.
returned-edit = Ton message reste tel quel : { $why }. Voici ta modification :
returned-for-gms = ⚠️ Je n'ai pas pu publier pour { $player } dans { $channel } : { $why }.
returned-blocked = l'AutoMod ou le filtre de liens du serveur l'a bloqué
returned-locked = le fil est verrouillé
returned-forbidden = je n'ai pas le droit d'y écrire
returned-frozen = Discord ne me laisse plus modifier ce message
returned-button-show = Récupérer mon texte
returned-button-rewrite = Réécrire
returned-button-discard = Jeter
returned-none = Aucun texte à toi n'attend ici.
returned-discarded = Le texte est jeté.

## A post's menu

speech-not-a-post = Je ne garde pas ce message. Cela marche sur ce qui est dit avec **/{ command-say }**, ou tapé dans une scène.
speech-bots-own = Ce message est de moi, pas d'un joueur.
speech-cannot-delete = Je n'ai pas le droit de supprimer { $links }. Son auteur ou un modérateur le peut.
edit-gone = Ce message a été supprimé ou annulé : il ne peut plus être modifié.
edit-not-yours = Seul son auteur peut modifier un message.
edit-typed = Tu as tapé ce message : modifie-le comme n'importe quel autre. Le récit suivra.
edit-proxied = Un autre bot a publié ce message : modifie-le avec lui. Le récit suivra.
edit-too-long = C'est trop long pour la place du message dans le salon. Raccourcis-le, et ajoute le reste avec **/{ command-say }**. Voici ton texte :
edit-rolls-nothing = Une modification ne lance aucun dé. Utilise **/{ command-roll }**, ou un nouveau message.
delete-not-yours = Seuls son auteur et les MJ peuvent supprimer un message.
delete-done =
    { $rolls ->
        [0] Le message est supprimé.
       *[other] Le message est supprimé. Ses jets restent.
    }
wrote-plain = C'est { $player } qui a écrit ceci.
wrote-as = C'est { $player } qui a écrit ceci, en tant que **{ $speaker }**.
wrote-unknown = Un autre bot a publié ceci, et je n'ai pas vu pour qui.

## Whispers

whisper-stub = 🤫 { $from } chuchote à { $to }.
whisper-heading = 🤫 **{ $speaker }** chuchote à { $to } :
whisper-not-for-you = Ce chuchotement n'est pas pour toi.
whisper-gone = Ce chuchotement a été retiré.
whisper-not-a-member = { $to } n'est pas dans cette campagne. Chuchote à un joueur ou à un MJ.
whisper-to-self = Choisis quelqu'un d'autre que toi.
whisper-out-of-reach = { $to } ne peut pas lire ce salon. Chuchote depuis un salon qui lui est ouvert.
whisper-too-long = Un chuchotement tient en { $most } caractères. Envoie-le en plusieurs fois.
whisper-no-dice = Un chuchotement ne lance aucun dé. Retire-les, et utilise **/{ command-roll }** avec **{ option-secret }**.

## Prefixes

prefix-set = Dans une scène ouverte, commence un message par **{ $prefix }** pour parler en tant que **{ $speaker }**.
prefix-list = Dans une scène ouverte, commence un message par l'un de ceux-ci :
prefix-none = Tu n'as aucun préfixe. Choisis-en un comme **k:** avec **/{ command-prefix } { option-prefix-text }**, et « k: Bonjour » sera dit par ton personnage.
prefix-menu-drop = Retirer un préfixe…
prefix-bad = Un préfixe a { $most } caractères au plus, sans espace, et ne commence ni par une parenthèse, ni par une barre, @ ou un signe de mise en forme. Essaie une lettre et deux points, comme **k:**
prefix-too-many = Tu as déjà { $most } préfixes ici, le maximum. Retires-en d'abord un, avec **/{ command-prefix }** seul.
prefix-cannot-read = ⚠️ Je n'ai pas le droit de lire les messages tapés : les préfixes sont sans effet pour l'instant. Utilise **/{ command-say }**.
