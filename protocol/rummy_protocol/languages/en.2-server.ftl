## The server's refusals that are not about the game.

server-not-started = The game has not started yet.
server-too-many-changes = You have changed this table too often. You can again after the game.
server-no-such-room = There is no room with that code here. Check the code; an unused room also expires.
server-unreadable-room = This room's saved game is damaged, or needs a newer server. It has been kept.
server-no-hand-finished = No hand has been finished yet.
server-no-hand-of-game = No hand of game { $game } has been finished yet.
server-hand-unfinished = Hand { $hand } has not been finished.
server-store-away = The server can't reach its store just now. Send that again.
server-not-in-room = First create, join, resume or watch a room.
server-already-seated = This connection already has a seat. Open another one for a second seat.
server-full = This server is full. Try again later.
server-nearly-full = This server is nearly out of room, and keeps the rest for games under way.
server-busy = The server is too busy for a review. Try again soon.
server-too-many-watchers = { $count } people are watching from your address already.
server-too-many-claims = Too many people are asking for that seat from your address already.

## Limits on how fast. $seconds is how long to wait.

server-too-many-frames = Far too many frames. Goodbye.
server-too-many-messages = Too many messages. Try again in { $seconds } s.
server-too-many-rooms = Too many new rooms from your address. Try again in { $seconds } s.
server-too-many-guesses = Too many wrong codes from your address. Try again in { $seconds } s.
server-too-many-connections = This seat has too many connections open. Try again in { $seconds } s.
server-short-of-room = This server is short of room, and you have used much. Try again in { $seconds } s.
server-you-stored-too-much = You have had the server store too much. Try again in { $seconds } s.
server-address-stored-too-much = Your address has had the server store too much. Try again in { $seconds } s.
