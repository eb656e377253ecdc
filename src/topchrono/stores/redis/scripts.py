"""The steps that must be atomic, in Redis's Lua."""

from topchrono.stores.protocol import GONE_AFTER_MS, LATE_MS, ROOM_LIFETIME_S

# A room is a hash: its `version`, its document as `data`, and each change since under its own version.
# KEYS: the room. ARGV: the version, the data, the channel, the notice, its lifetime.
SAVE_ROOM = """
if tonumber(redis.call('HGET', KEYS[1], 'version') or 0) ~= ARGV[1] - 1 then return 0 end
redis.call('HSET', KEYS[1], 'version', ARGV[1], 'data', ARGV[2])
local change = ARGV[1] - 1
while redis.call('HDEL', KEYS[1], change) == 1 do change = change - 1 end
redis.call('EXPIRE', KEYS[1], ARGV[5])
redis.call('PUBLISH', ARGV[3], ARGV[4])
return 1
"""

# KEYS: the room. ARGV: the version, the change, the channel, the notice; the channel of every process, and
# that of those which read changes. During an upgrade, rooms are saved whole until the last older one stops.
ADD_CHANGE = """
if tonumber(redis.call('HGET', KEYS[1], 'version')) ~= ARGV[1] - 1 then return 0 end
local listening = redis.call('PUBSUB', 'NUMSUB', ARGV[5], ARGV[6])
if listening[2] > listening[4] then return 0 end
redis.call('HSET', KEYS[1], 'version', ARGV[1], ARGV[1], ARGV[2])
redis.call('PUBLISH', ARGV[3], ARGV[4])
return 1
"""

# KEYS: the room.
LOAD_ROOM = """
local room = redis.call('HMGET', KEYS[1], 'data', 'version')
if not room[1] then return false end
local lines, version = {}, tonumber(room[2]) or 0
while true do
  local change = redis.call('HGET', KEYS[1], version - #lines)
  if not change then break end
  table.insert(lines, 1, change)
end
table.insert(lines, 1, room[1])
return table.concat(lines, '\\n')
"""

# KEYS: the format. ARGV: this release's.
MARK_FORMAT = """
local found = tonumber(redis.call('GET', KEYS[1])) or 0
if found < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], ARGV[1]) end
"""

# The shared clock is the latest pulse of any process, plus the time since. Redis's own clock can be set,
# so it is believed only for the short while between two pulses. KEYS[1] is the clock.
_CLOCK = f"""
local time = redis.call('TIME')
local wall = time[1] * 1000 + math.floor(time[2] / 1000)
local clock = redis.call('HMGET', KEYS[1], 'now', 'wall')
local last, since = tonumber(clock[1]), wall - (clock[2] or wall)
local now = last and last + (since >= 0 and since <= {LATE_MS} and since or 0)
"""

# ARGV: the channel that every process listens to. With none there, the last to pulse is gone, and the
# clock must say so even if Redis's was set back.
READ_CLOCK = f"""{_CLOCK}
if not last then return wall end
if redis.call('PUBSUB', 'NUMSUB', ARGV[1])[2] > 0 then return now end
return last + (since >= 0 and since or {GONE_AFTER_MS} + 1)
"""

# KEYS: the clock, the server. ARGV: the time, the process's own channel.
PULSE = f"""{_CLOCK}
redis.call('HSET', KEYS[1], 'now', ARGV[1], 'wall', wall)
redis.call('HSET', KEYS[2], 'pulse', ARGV[1], 'channel', ARGV[2])
redis.call('EXPIRE', KEYS[2], {ROOM_LIFETIME_S})
return now
"""

# KEYS: the clock, the server. One that is late and has hung up, as a killed one does, is not waited for.
GONE_SINCE = f"""{_CLOCK}
local server = redis.call('HMGET', KEYS[2], 'pulse', 'channel')
local pulse, channel = tonumber(server[1]) or 0, server[2]
local age = (now or wall) - pulse
if not channel or age > {GONE_AFTER_MS} then return pulse end
if age > {LATE_MS} and redis.call('PUBSUB', 'NUMSUB', channel)[2] == 0 then return pulse end
return false
"""

# KEYS: the records. ARGV: the group, the score.
RAISE_RECORD = """
local best = tonumber(redis.call('HGET', KEYS[1], ARGV[1]))
if not best or tonumber(ARGV[2]) > best then redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end
"""

# KEYS: the records. ARGV: the group, the score, and the record before it or nothing.
TAKE_BACK_RECORD = """
if redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then return end
if ARGV[3] == '' then redis.call('HDEL', KEYS[1], ARGV[1])
else redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end
"""

# KEYS[1] has each pack's size by its id, and their sum under the empty name.
_TALLY = """
local function tallied(id) return tonumber(redis.call('HGET', KEYS[1], id) or 0) end
local function tally(id, size)
  local change = size - tallied(id)
  if change == 0 then return end
  redis.call('HINCRBY', KEYS[1], '', change)
  if size > 0 then redis.call('HSET', KEYS[1], id, size) else redis.call('HDEL', KEYS[1], id) end
  if tallied('') == 0 then redis.call('HDEL', KEYS[1], '') end
end
"""

# KEYS: the sizes. ARGV: how packs are named, then ids.
TALLY_PACKS = f"""{_TALLY}
for at = 2, #ARGV do tally(ARGV[at], redis.call('HSTRLEN', ARGV[1] .. ARGV[at], 'data')) end
"""

# KEYS: the sizes, the pack. ARGV: how owners' lists are named; the id, owner, label and data; the limit on
# all packs, and whether there is memory to grow. A full Redis refuses only a script's first write, and
# never a deletion: so a pack that does not grow starts with one.
PUT_PACK = f"""{_TALLY}
local id, owner, size = ARGV[2], ARGV[3], #ARGV[5]
local former = redis.call('HGET', KEYS[2], 'owner')
if size <= redis.call('HSTRLEN', KEYS[2], 'data') then redis.call('HDEL', KEYS[2], 'data')
elseif tallied('') - tallied(id) + size > tonumber(ARGV[6]) then return 'over'
elseif ARGV[7] == '0' then return 'low' end
redis.call('HSET', KEYS[2], 'owner', owner, 'label', ARGV[4], 'data', ARGV[5])
redis.call('HSET', ARGV[1] .. owner, id, ARGV[4])
if former and former ~= owner then redis.call('HDEL', ARGV[1] .. former, id) end
tally(id, size)
"""

# KEYS: the sizes, the pack. ARGV: how owners' lists are named, the id.
DELETE_PACK = f"""{_TALLY}
local owner = redis.call('HGET', KEYS[2], 'owner')
if not owner then return end
redis.call('DEL', KEYS[2])
redis.call('HDEL', ARGV[1] .. owner, ARGV[2])
tally(ARGV[2], 0)
"""
