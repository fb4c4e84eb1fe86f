## Commands

command-scene = сцена
    .about = История в канале, ветке или теме форума
command-scene-open = открыть
    .about = Ведущий: начать сцену здесь или в новой ветке или теме
command-scene-add = добавить
    .about = Ведущий: ввести игрока в сцену
command-scene-remove = убрать
    .about = Ведущий: вывести игрока из сцены
command-scene-round = круг
    .about = Ведущий: чтобы все в сцене писали по кругу
command-scene-done = готово
    .about = Закончить свою часть круга
command-scene-pause = пауза
    .about = Ведущий: поставить сцену на паузу, чтобы она никого не ждала
command-scene-resume = продолжить
    .about = Ведущий: снять сцену с паузы
command-scene-close = закрыть
    .about = Ведущий: закончить сцену

option-scene-title = название
    .about = Как называется сцена
option-scene-in = где
    .about = Канал или форум, где открыть новую ветку или тему
option-scene-private = закрытая
    .about = Открыть закрытую ветку, которую читают только участники
option-scene-with = с-кем
    .about = Начать только с этим игроком
option-scene-order = порядок
    .about = Как пишут участники. По умолчанию все сразу
round-order-at-once = Все сразу
round-order-in-order = По очереди
round-order-stop = Остановить круги

## A scene

scene-opened = Сцена **{ $title }** открыта в { $channel }. Рассказывай через **/{ command-say }**, а чтобы написали все, есть **/{ command-scene } { command-scene-round }**.
scene-opened-empty = Сцена **{ $title }** открыта в { $channel }, игроков в ней пока нет. Добавь их здесь или через **/{ command-scene } { command-scene-add }**.
scene-cannot-read = ⚠️ Мне нельзя читать набранные сообщения. Поэтому сводка и экспорт лишь ссылаются на них, кубики и префиксы в них не работают, а круг ждёт кнопки **{ round-button-done }**. **/{ command-say }** работает полностью. Тот, кто запускает бота, может включить доступ к содержимому сообщений.
scene-post-opening = Сцена кампании **{ $campaign }**.
scene-curtain = 🎬 **{ $title }**. Участвуют: { $players }
scene-curtain-alone = 🎬 **{ $title }**
scene-how-to-post = Всё, что здесь написано, сохраняется в истории. ((Двойные скобки)) в неё не попадают, а \[\[1к20+3\]\] бросает кубики.
scene-how-to-post-unread = Пиши через **/{ command-say }**, чтобы слова сохранились в истории.
scene-told-add = В сцене **{ $title }** теперь: { $players }
scene-told-remove = Из сцены **{ $title }** уходят: { $players }
scene-recast = Состав сцены изменён.
scene-told-pause = ⏸️ Сцена **{ $title }** на паузе. Пока ведущий её не продолжит, никого не ждут.
scene-told-resume = ▶️ { $players }, сцена **{ $title }** продолжается.
    .alone = ▶️ Сцена **{ $title }** продолжается.
scene-told-close = 🎬 Сцена **{ $title }** окончена. **/{ command-export }** соберёт её в страницу для чтения.
scene-newcomers = 🎬 Игра уже идёт в { $channels }. Новичка в сцену вводит ведущий командой **/{ command-scene } { command-scene-add }**.
scene-menu-add = Ввести в сцену…
scene-menu-remove = Вывести из сцены…
scene-access-add = ⚠️ У { $players } нет доступа к { $channel }, и я не могу его дать. Открой доступ.
scene-access-remove = ⚠️ У { $players } остаётся доступ к { $channel }, и я не могу его забрать. В сводке и экспорте сцена для них кончается здесь.

## Rounds

round-call = **Круг { $number }** · ждём пост от { $players }.
round-paused = **Круг { $number }** · пауза.
round-followed = -# Круг { $number } · игра продолжается ниже.
round-held = ⚔️ Круг сцены продолжится, когда закончится бой.
round-over = **Круг { $number }** был последним, пока ведущий не объявит новый.
round-button-done = Готово
round-started = Круг { $number } объявлен. Когда все напишут, я объявлю следующий, пока ты не остановишь круги или пока кто-то пишет.
round-stopped = Круги остановлены. Каждый пишет, когда хочет.
round-done = В этом круге с тебя всё.

## Refusals

scene-none-here = В этом канале нет сцены. Ведущий открывает её через **/{ command-scene } { command-scene-open }**.
scene-over = Та сцена окончена, поэтому ничего не изменилось.
scene-bad-title = В названии сцены должно быть от 1 до { $most } знаков.
scene-too-many = В этой кампании уже { $most } сцен, это предел. Продолжай в новой кампании.
scene-already-open = Здесь ещё идёт сцена **{ $title }**. Закрой её или открой новую в ветке через параметр **{ option-scene-in }**.
scene-in-gm-channel = Канал ведущего не входит в историю. Открой сцену в другом месте через параметр **{ option-scene-in }**.
scene-forum-is-public = На форуме не бывает закрытых тем. Открой закрытую сцену в текстовом канале.
scene-bad-parent = Новую сцену можно открыть в текстовом канале или на форуме. Выбери что-то из этого.
scene-not-a-player = { $player } не играет в кампании **{ $campaign }**. Сначала пригласи через **/{ command-campaign } { command-campaign-invite }**.
scene-cannot-add = Этот игрок уже в сцене, поэтому ничего не изменилось.
scene-cannot-remove = Этого игрока нет в сцене, поэтому ничего не изменилось.
scene-nobody-to-add = Все игроки кампании уже в сцене.
scene-nobody-to-remove = В сцене нет игроков.
scene-is-paused = Сцена на паузе. Продолжить её можно через **/{ command-scene } { command-scene-resume }**.
scene-not-paused = Сцена не на паузе, поэтому ничего не изменилось.
round-no-cast = В сцене нет игроков. Добавь кого-нибудь через **/{ command-scene } { command-scene-add }**.
round-not-awaited = Здесь тебя не ждёт ни один круг, поэтому ничего не изменилось.
round-stale = Тот круг окончен, поэтому ничего не изменилось. Что ждёт тебя сейчас, покажет **/{ command-play }**.
thread-refused = Я не могу открыть ветку в { $channel }: у меня нет права создавать там ветки, или на сервере их слишком много. Попроси администратора или выбери другой канал.

## A game beside a scene

side-match-opening = Партия в стороне от истории.
side-match-started = { $player } устраивает партию в { $thread }: **{ $game }**.
side-match-button-add = Включить в историю
side-match-added = Партия в { $thread } входит в историю этой сцены.
side-match-not-begun = Этот вызов ещё никто не принял. Нажми снова, когда партия начнётся.
