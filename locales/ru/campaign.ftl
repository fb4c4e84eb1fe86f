## Commands

command-campaign = кампания
    .about = Ролевая кампания: участники, каналы и настройки
command-campaign-create = создать
    .about = Начать кампанию в этом канале и стать её ведущим
command-campaign-show = показать
    .about = Посмотреть кампанию этого канала
command-campaign-set = настроить
    .about = Изменить настройки кампании
command-campaign-gm = ведущий
    .about = Добавить или убрать ведущего. Это может и администратор сервера
command-campaign-delete = удалить
    .about = Удалить кампанию и её персонажей
command-campaign-invite = пригласить
    .about = Сразу добавить игрока
command-campaign-remove = исключить
    .about = Исключить игрока из кампании
command-campaign-join = вступить
    .about = Вступить в кампанию этого канала или попроситься
command-campaign-leave = выйти
    .about = Выйти из кампании
command-campaign-link = привязать
    .about = Добавить канал, форум или категорию к своей кампании
command-campaign-unlink = отвязать
    .about = Убрать канал, форум или категорию из кампании

option-campaign-name = название
    .about = Как называется кампания
option-campaign-who = кто
    .about = Кто именно
option-campaign-remove = убрать
    .about = Сделать игроком вместо ведущего
option-campaign-channel = канал
    .about = По умолчанию этот
option-campaign-language = язык
    .about = Язык общих сообщений
option-campaign-pace = темп
    .about = Сколько часов есть у игрока на ответ
option-campaign-dice = кубики
    .about = Как делается бросок SYSTOTEM
option-campaign-order = порядок
    .about = Как играется раунд боя
option-campaign-open = открыта
    .about = Может ли любой вступить без согласия ведущего
option-campaign-locked = заперты
    .about = Только ли ведущие могут менять значения в листах
option-campaign-gm-channel = канал-ведущего
    .about = Закрытый канал для тайных бросков и уведомлений

## Settings

campaign-dice-pool = Пул: навык + 1 к10, плюс тотем
campaign-dice-flat = Просто: 1к20, плюс тотем и навык
campaign-order-declared = Бои: все заявляют сразу
campaign-order-turns = Бои: по очереди
campaign-open-true = Вступить может любой
campaign-open-false = Вступление через ведущего
campaign-locked-true = Листы заперты
campaign-locked-false = Игроки правят листы
campaign-pace = { $hours } ч на ответ
campaign-menu-language = Язык
campaign-menu-pace = Темп
campaign-menu-dice = Кубики
campaign-menu-gm-channel = Канал ведущего (необязательно)
campaign-menu-invite = Кто будет играть?
campaign-menu-link = Кампания
campaign-button-invite = Пригласить игроков
campaign-button-join = Вступить
campaign-button-admit = Принять
campaign-button-delete = Да, удалить
campaign-button-settings = Настройки

campaign-created = Кампания **{ $campaign }** готова, и ведёшь её ты. Выбери ниже язык, темп и кубики или оставь эти. Дальше пригласи игроков и создай персонажей через **/{ command-sheet } { command-sheet-create }**.
campaign-settings = Настройки кампании **{ $campaign }**. Каждое изменение сразу сохраняется.
campaign-announced = { $gm } начинает здесь кампанию **{ $campaign }**.
campaign-show-gms = **Ведущие:** { $people }
campaign-show-players = **Игроки**
campaign-show-no-players = Игроков пока нет.
campaign-show-free = **Свободные персонажи:** { $names }
campaign-show-channels = **Каналы:** { $channels }
campaign-show-no-channels = У игроков пока нет канала. Добавь его через **/{ command-campaign } { command-campaign-link }**.
campaign-show-gm-channel = **Канал ведущего:** { $channel }
campaign-gm-channel-open = ⚠️ { $channel } может читать весь сервер, а туда будут приходить тайные броски. Закрой его или выбери другой.
campaign-gm-channel-read = ⚠️ { $channel } могут читать игроки ({ $people }), а туда будут приходить тайные броски. Скрой его от них или выбери другой.
campaign-lacking = ⚠️ В { $channel } мне не хватает прав: { $permissions }. Попроси администратора сервера выдать их.

## People

campaign-invited = { $people }, добро пожаловать в кампанию **{ $campaign }**. Персонажа можно создать через **/{ command-sheet } { command-sheet-create }**.
campaign-or-claim = Или взять свободного через **/{ command-sheet } { command-sheet-use }**.
campaign-invite-whom = Выбери, кого добавить в кампанию **{ $campaign }**.
campaign-application = { $gms }, { $player } просится в кампанию **{ $campaign }**.
campaign-admitted = { $gm } принимает { $player } в кампанию **{ $campaign }**.
campaign-turned-down = { $gm } отклоняет просьбу { $player } вступить в кампанию **{ $campaign }**.
campaign-left = { $player } больше не участвует в кампании **{ $campaign }**. Персонажи, если они были, сохранены и свободны.
campaign-gm-added = { $player } теперь ведёт кампанию **{ $campaign }** по решению { $by }.
campaign-gm-removed = { $player } больше не ведёт кампанию **{ $campaign }** и становится игроком по решению { $by }.

## Channels

campaign-linked = { $channel } вместе с ветками теперь относится к кампании **{ $campaign }**.
campaign-unlinked = { $channel } больше не относится к кампании **{ $campaign }**.
campaign-link-which = К какой из твоих кампаний относится { $channel }?
campaign-delete-question = Удалить кампанию **{ $campaign }** вместе с персонажами ({ $count }), историей и заметками ведущего? Отменить это нельзя. Персонажей можно сначала сохранить через **/{ command-sheet } { command-sheet-export }**, а историю — через **/{ command-export }**.
campaign-deleted = { $by } удаляет кампанию **{ $campaign }**.

## Refusals

campaign-none-here = Этот канал не относится ни к одной кампании. Начни её через **/{ command-campaign } { command-campaign-create }** или добавь канал к своей через **/{ command-campaign } { command-campaign-link }**.
campaign-gone = Эта кампания удалена.
campaign-not-a-member = Ты ещё не играешь в кампании **{ $campaign }**. Сначала вступи в неё.
campaign-gm-only = Это может только ведущий, поэтому ничего не изменилось. Попроси { $gms }.
campaign-taken = { $channel } уже относится к кампании **{ $campaign }**. Возьми другой канал или попроси её ведущего отвязать этот.
campaign-bad-name = В названии кампании должно быть от 1 до { $most } знаков.
campaign-too-many = На этом сервере уже { $most } кампаний, это предел. Сначала удали какую-нибудь.
campaign-full = В кампании может быть не больше { $most } человек. Сначала исключи кого-нибудь.
campaign-too-many-channels = В кампании может быть не больше { $most } каналов. Лучше привяжи их категорию.
campaign-no-bots = Бот участвовать не может. Выбери человека.
campaign-already-in = Уже в кампании **{ $campaign }**: { $people }.
campaign-already-applied = Просьба уже отправлена. Осталось дождаться ответа ведущего.
campaign-application-closed = На эту просьбу уже ответили.
campaign-not-in = { $player } не участвует в кампании **{ $campaign }**.
campaign-not-a-gm = { $player } не ведёт кампанию **{ $campaign }**.
campaign-last-gm = Кампании нужен ведущий. Сначала назначь другого через **/{ command-campaign } { command-campaign-gm }** или удали кампанию.
campaign-not-linked = { $channel } не привязан отдельно. К кампании привязаны { $channels }.
campaign-cannot-read = Ты не можешь читать { $channel }, поэтому не можешь его привязать.
campaign-gm-channel-kind = Канал ведущего должен быть текстовым.
campaign-fight-on = В { $channel } идёт бой. Сначала закончи его.

campaign-already-a-gm = { $player } уже ведёт кампанию **{ $campaign }**. Укажи, кого нужно добавить.
