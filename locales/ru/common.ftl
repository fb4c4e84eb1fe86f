language-name = Русский
seat-gm = Ведущий
picture-won = Побеждает { $name }
picture-drawn = Ничья

## Commands

command-play = играть
    .about = Открыть то, что ждёт тебя в этом канале
command-board = поле
    .about = Посмотреть позицию
command-undo = отменить
    .about = Отменить последнее действие или попросить об этом
command-resign = сдаться
    .about = Сразу сдать партию
command-help = помощь
    .about = Что можно сделать здесь и сейчас
command-rules = правила
    .about = Как играть в игру

option-opponent = соперник
    .about = Кого вызвать. Если не указать, принять вызов может любой
option-language = язык
    .about = Язык общих сообщений партии. По умолчанию язык сервера
option-board-text = текст
    .about = Описать позицию словами, без картинки
option-help-topic = тема
    .about = С чем нужна помощь
option-rules-game = игра
    .about = Какая игра
option-rules-topic = тема
    .about = Какая часть правил

## Controls

button-play = Играть
button-rules = Правила
button-anyone = Любой из канала
button-accept = Принять
button-decline = Отклонить
button-withdraw = Отозвать
button-rematch = Реванш
button-undo = Отменить
button-agree = Согласиться
button-back = Назад
button-cancel = Отмена
button-end-turn = Закончить ход
button-resign = Сдаться
button-resign-sure = Да, сдаюсь
button-keep-playing = Играть дальше
menu-previous-page = ← Страница { $page } из { $pages }
menu-next-page = → Страница { $page } из { $pages }
menu-other-seat = Играть за…
topic-menu = Почитать…
topic-unknown = Страницы «{ $typed }» нет. Выбери тему ниже.
rules-which-game = Правила какой игры?
rules-game-menu = Игра

## A match

challenge-direct = { $challenger } вызывает { $opponent } на партию: **{ $game }**.
challenge-open = { $challenger } ищет соперника: **{ $game }**. Принять вызов может любой.
challenge-whom = **{ $game }**: кто твой соперник?
challenge-accepted = { $player } принимает вызов от { $challenger }. **{ $game }**: партия начинается!
challenge-declined = { $player } отклоняет вызов от { $challenger }: **{ $game }**.
challenge-withdrawn = { $player } отзывает свой вызов: **{ $game }**.
challenge-bring = Выбери, чем играешь. Тем самым ты примешь вызов.
challenge-taken = Партия начинается.

play-missed = После твоего последнего действия
play-nothing = В этом канале тебя ничего не ждёт.
play-watching = Ты наблюдаешь за этой партией.
play-elsewhere = Тебя ждут здесь: { $channels }.

undo-request = { $other }, { $player } просит отменить вот это:
undo-agreed = { $other } соглашается на отмену по просьбе { $player }.
undo-declined = { $other } отклоняет просьбу { $player } об отмене.
resign-question = Сдать эту партию? Отменить это будет нельзя.

told-undo = ↩️ **{ $player }** отменяет своё последнее действие.
told-undo-agreed = ↩️ Последнее действие отменено: **{ $player }** просит, **{ $other }** соглашается.
told-undo-declined = **{ $player }** отказывается отменять последнее действие.
told-on-behalf = Ведущий ходит вместо игрока **{ $player }**.
told-resign = **{ $player }** сдаётся.
told-timed-out = **{ $player }** не укладывается в срок.

result-won = 🏆 { $winners } побеждает, { $others } проигрывает: { $reason }.
result-drawn = 🤝 { $others } заканчивают вничью: { $reason }.
result-resigned = партия сдана
result-timed-out = по времени

## Refusals

refused-unknown-control = Этой команды или кнопки я больше не знаю. Кнопка **{ button-play }** покажет, что здесь происходит.
refused-repeated = Это уже сделано.
refused-no-match = В этом канале ещё нет партии. Можешь начать её.
refused-match-over = Та партия окончена, поэтому ничего не изменилось. Кнопка **{ button-play }** покажет, что здесь происходит сейчас.
refused-newer-match = С тех пор здесь началась другая партия. Её откроет кнопка **{ button-play }**.
refused-other-game = В этом канале идёт другая игра: { $game }. Её откроет кнопка **{ button-play }**.
refused-not-a-player = Это могут только участники партии. Можешь наблюдать за ней или начать свою в другом канале.
refused-not-your-control = Это кнопка другого игрока. Твою панель откроет кнопка **{ button-play }**.
refused-the-gms-control = Это только для ведущего. Твою панель откроет кнопка **{ button-play }**.
refused-resign-refereed = В бою не сдаются командой. Скажи ведущему: он может вывести персонажа или закончить бой.
refused-resign-no-side = В этой партии у тебя нет стороны, так что сдаваться не в чем.
refused-join-first = Ты пока не участвуешь в этой партии, но можешь присоединиться.
refused-guests-full = В этой партии больше нет мест для свидетелей.
refused-stale = Эта кнопка устарела, поэтому ничего не изменилось. Кнопка **{ button-play }** откроет текущую позицию.
refused-channel-busy = Здесь уже идёт партия. Начни свою в другом канале или в ветке.
refused-bot-opponent = Бот не может принять вызов. Выбери человека или не указывай соперника, чтобы принять мог любой.
refused-own-opponent = Себя вызвать нельзя. Выбери кого-то другого или не указывай соперника, чтобы принять мог любой.
refused-own-challenge = Это твой собственный вызов. Принять его должен кто-то другой.
refused-not-your-challenge = На этот вызов отвечать не тебе. Можешь бросить свой: см. **/{ command-help }**.
refused-challenge-closed = Этот вызов уже закрыт. Кнопка **{ button-play }** покажет, что здесь происходит сейчас.
refused-rematch-offered = Реванш уже предложен. Осталось дождаться ответа соперника.
refused-undo-nothing = Отменять больше нечего.
refused-undo-already-asked = Просьба уже отправлена. Дождись ответа или играй дальше.
refused-undo-already-declined = В этой отмене отказано. Играй дальше.
refused-undo-lapsed = На эту просьбу уже ответили, или партия ушла вперёд. Ничего не изменилось.
refused-undo-not-yours-to-answer = Ответить должен другой игрок. Можешь и играть дальше: тогда просьба снимается.

fault-store-unchanged = Хранилище сейчас недоступно. Ничего не изменилось: повтори чуть позже.
fault-store-unknown = Хранилище не ответило, и я пока не знаю, сохранилось ли это. Чуть позже проверь кнопкой **{ button-play }**.
fault-form-late = Я не успел это открыть. Попробуй ещё раз.
fault-damaged = Данные этого канала не читаются, и я оставил их как есть. Сообщи тому, кто запускает бота. Остальные каналы работают.
fault-unexpected = У меня что-то пошло не так, и ничего не изменилось. Если повторится, сообщи тому, кто запускает бота.

permissions-lacking = ⚠️ Я не могу показывать игру в этом канале. Попроси администратора сервера дать мне здесь эти права: { $permissions }.
permission-view-channel = «Просмотр канала»
permission-send-messages = «Отправлять сообщения»
permission-send-in-threads = «Отправлять сообщения в ветках»
permission-attach-files = «Прикреплять файлы»
permission-embed-links = «Встраивать ссылки»

## The computer

option-computer = компьютер
    .about = Играть против компьютера
computer-easy = лёгкий
    .player = Компьютер (лёгкий)
computer-hard = сложный
    .player = Компьютер (сложный)
computer-off = выкл.: играю я
command-gm-computer = компьютер
    .about = Отдать свою сторону компьютеру или вернуть её
option-gm-computer-level = уровень
    .about = Сила игры. По умолчанию сложный
challenge-computer = **{ $game }**: играют { $player } и **{ $computer }**.
computer-takes-over = Теперь за { $player } играет **{ $computer }**.
computer-hands-back = { $player } снова играет вместо компьютера.
computer-to-play = Ходит { $computer }.
refused-two-opponents = Выбери человека или компьютер, но не обоих. Позже ведущий может отдать свою сторону компьютеру: **/{ command-gm } { command-gm-computer }**.
refused-computer-no-side = В партии этого канала у тебя нет стороны, которую можно отдать.
refused-computer-unsuited = Компьютер играет только картами, которые я сужу полностью, а в этой колоде есть и другие.
refused-computer-unchanged = Так уже и есть.
refused-undo-computer = В игре с компьютером можно отменить только своё последнее действие, и только если в нём не было случайности и оно ничего тебе не открыло.
