/**
 * The Redis store's Lua. Every script takes the keys of one partition, starting with its queue of jobs.
 *
 * A job is in `jobs`, and in exactly one of two sorted sets: `waiting`, by the game time at which it is due, or
 * `held`, by the real time at which its lease or its pause before a retry ends.
 */
const PRELUDE = `
local jobs, waiting, held = KEYS[1], KEYS[2], KEYS[3]
local input = cjson.decode(ARGV[1])

local function nameOf(scope, id) return scope .. ' ' .. id end

local function load(name)
  local isRead, job = pcall(cjson.decode, redis.call('HGET', jobs, name))
  return isRead and type(job) == 'table' and job.scope and job.id and job.due and job
end

local function place(job, into, outOf, time)
  local name, stored = nameOf(job.scope, job.id), cjson.encode(job)
  redis.call('HSET', jobs, name, stored)
  redis.call('ZREM', outOf, name)
  redis.call('ZADD', into, time, name)
  return stored
end

local function wait(job)
  job.holder = nil
  place(job, waiting, held, job.due)
end

local function hold(job, holder, time)
  job.holder = holder
  return place(job, held, waiting, time)
end

local function remove(name)
  redis.call('HDEL', jobs, name)
  redis.call('ZREM', waiting, name)
  redis.call('ZREM', held, name)
end
`;

// Lua does not roll back, so everything that can refuse the commit comes before the first write.
const commit = `${PRELUDE}
local commits, records, lease = KEYS[4], KEYS[5], input.lease
local commitName = nameOf(input.scope, input.id)
if redis.call('ZSCORE', commits, commitName) then return {'repeated'} end

for _, expected in ipairs(input.expected) do
  local stored = redis.call('HGET', records, expected.key)
  local version = stored and string.match(stored, '^%S*') or ''
  if version ~= expected.version then return {'conflict'} end
end

redis.call('ZADD', commits, lease.from, commitName)
redis.call('ZREMRANGEBYSCORE', commits, '-inf', input.forgetBefore)
for index, key in ipairs(input.keys) do
  local packed = ARGV[index + 1]
  if packed == '' then redis.call('HDEL', records, key) else redis.call('HSET', records, key, packed) end
end
for _, id in ipairs(input.cancelledJobs) do remove(nameOf(input.scope, id)) end

local outcome = {'committed'}
for _, new in ipairs(input.jobs) do
  local name = nameOf(input.scope, new.id)
  local job = {scope = input.scope, id = new.id, due = new.due, payload = new.payload, version = input.id, failures = 0}
  local old = load(name)
  local heldUntil = old and old.holder and tonumber(redis.call('ZSCORE', held, name))
  if heldUntil and heldUntil > lease.from then
    hold(job, old.holder, heldUntil)
  elseif new.take then
    table.insert(outcome, hold(job, lease.holder, lease['until']))
  else
    wait(job)
  end
end
return outcome
`;

// A job that cannot be read leaves the queue, where it would stop all the others, and stays in `jobs`.
const claim = `${PRELUDE}
local lease, counts, claimed, passed = input.lease, input.share.running, {}, 0
for _, name in ipairs(redis.call('ZRANGEBYSCORE', held, '-inf', lease.from)) do
  local job = load(name)
  if job then wait(job) else redis.call('ZREM', held, name) end
end

while true do
  local names = redis.call('ZRANGEBYSCORE', waiting, '-inf', input.now, 'LIMIT', passed, input.limit + passed)
  if #names == 0 then return claimed end
  for _, name in ipairs(names) do
    local scope = string.match(name, '^%S*')
    counts[scope] = (counts[scope] or 0) + 1
    if counts[scope] > input.share.most then
      passed = passed + 1
    else
      local job = load(name)
      if job then table.insert(claimed, hold(job, lease.holder, lease['until'])) else redis.call('ZREM', waiting, name) end
      if #claimed == input.limit then return claimed end
    end
  end
end
`;

const erase = `${PRELUDE}
local commits, records, prefix = KEYS[4], KEYS[5], nameOf(input.scope, '')
local function isOurs(name) return string.sub(name, 1, #prefix) == prefix end
for _, name in ipairs(redis.call('HKEYS', jobs)) do if isOurs(name) then remove(name) end end
for _, name in ipairs(redis.call('ZRANGE', commits, 0, -1)) do if isOurs(name) then redis.call('ZREM', commits, name) end end
redis.call('UNLINK', records)
`;

const renew = `${PRELUDE}
local job = load(nameOf(input.scope, input.id))
if not job or job.holder ~= input.holder then return 0 end
hold(job, job.holder, input['until'])
return 1
`;

const release = `${PRELUDE}
local name = nameOf(input.scope, input.id)
local job = load(name)
if not job or job.holder ~= input.holder then return 'lost' end
if job.version ~= input.version then
  wait(job)
  return 'rescheduled'
end
if input.retryAt then
  job.failures = job.failures + 1
  hold(job, nil, input.retryAt)
else
  remove(name)
end
return 'released'
`;

const peek = `${PRELUDE}
local function first(set) return redis.call('ZRANGE', set, 0, 0, 'WITHSCORES')[2] or false end
return {first(waiting), first(held)}
`;

export const SCRIPTS = { commit, claim, renew, release, peek, erase };
