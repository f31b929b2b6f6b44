"""All that is done in Redis, as Lua, so that each step is atomic and takes one round trip."""

from rummy_protocol.limits import CHAT_HISTORY
from rummy_server.stores.interface import ID_LENGTH, LIFETIME_SECONDS
from rummy_server.stores.redis_link import Script

FORMAT_KEY = "rummy:format"
SERVERS_KEY = "rummy:servers"
CHANNEL_PREFIX = "rummy:server:"
# A server that has not been heard from for this long is dead, and its connections with it.
SERVER_LIFETIME_MS = 5000


def room_keys(code: str) -> list[str]:
    # The braces are a hash tag, which keeps a room's keys on one shard.
    prefix = f"rummy:{{{code}}}:"
    return [prefix + "log", prefix + "checkpoint", prefix + "chat", prefix + "servers"]


# A room's scripts take room_keys, then this server's id and the room's code.
_ROOM = f"""
local log, checkpoint, chat, servers = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local me, code = ARGV[1], ARGV[2]
local function tell_others(topic)
    for _, server in ipairs(redis.call('HKEYS', servers)) do
        if server ~= me then
            redis.call('PUBLISH', '{CHANNEL_PREFIX}' .. server, topic .. ' ' .. code)
        end
    end
end
"""

APPEND = Script(f"""{_ROOM}
local length, last_id, item = tonumber(ARGV[3]), ARGV[4], ARGV[5]
local found = redis.call('LLEN', log)
if found > length then
    return redis.call('LINDEX', log, length) == item and 1 or 0
end
if found < length or length > 0 and redis.call('LINDEX', log, -1):sub(1, {ID_LENGTH}) ~= last_id
then
    return 0
end
redis.call('RPUSH', log, item)
redis.call('EXPIRE', log, {LIFETIME_SECONDS})
if ARGV[6] == '1' then
    redis.call('SET', checkpoint, length, 'EX', {LIFETIME_SECONDS})
    redis.call('EXPIRE', chat, {LIFETIME_SECONDS})
    redis.call('EXPIRE', servers, {LIFETIME_SECONDS})
end
tell_others('log')
return 1
""")

# The checkpoint's key can expire a little before the log. The log is then read from its start.
LOAD = Script(f"""{_ROOM}
local start = tonumber(redis.call('GET', checkpoint)) or 0
if start >= redis.call('LLEN', log) then
    start = 0
end
return {{start, redis.call('LRANGE', log, start, -1)}}
""")

ADD_CHAT = Script(f"""{_ROOM}
redis.call('RPUSH', chat, ARGV[3])
redis.call('LTRIM', chat, -{CHAT_HISTORY}, -1)
redis.call('EXPIRE', chat, {LIFETIME_SECONDS})
tell_others('chat')
""")

# Stores this server's presence, or removes it if empty, and returns the living others'.
ATTEND = Script(f"""{_ROOM}
local presence = ARGV[3]
if (redis.call('HGET', servers, me) or '') ~= presence then
    if presence == '' then
        redis.call('HDEL', servers, me)
    else
        redis.call('HSET', servers, me, presence)
        redis.call('EXPIRE', servers, {LIFETIME_SECONDS})
    end
    tell_others('presence')
end
local others = {{}}
for _, server in ipairs(redis.call('HKEYS', servers)) do
    if not redis.call('ZSCORE', KEYS[5], server) then
        redis.call('HDEL', servers, server)
    elseif server ~= me then
        table.insert(others, redis.call('HGET', servers, server))
    end
end
return others
""")

# Returns whether this server had been given up for dead, and the servers that are alive.
BEAT = Script(f"""
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local was_dead = redis.call('ZADD', KEYS[1], now, ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - {SERVER_LIFETIME_MS})
redis.call('PUBLISH', '{CHANNEL_PREFIX}' .. ARGV[1], '')
return {{was_dead, redis.call('ZRANGE', KEYS[1], 0, -1)}}
""")
