-- Records, time and blobs. The parts in this folder are joined into one script, and each function
-- in `ops` is one atomic operation. docs/architecture.md lists the keys.

local ops = {}
local BATCH = 200
local RUBBISH = 'rw:rubbish'
local RESERVED_MS = 24 * 3600 * 1000

-- In milliseconds, by Redis's clock, so that the machines' clocks need not agree.
local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function read(key)
  local flat = redis.call('HGETALL', key)
  if #flat == 0 then return nil end
  local record = {}
  for i = 1, #flat, 2 do record[flat[i]] = flat[i + 1] end
  return record
end

local function read_owned(key, tenant)
  local record = read(key)
  return record and record.tenant == tenant and record or nil
end

local function each_blob(fields, action)
  for name, value in pairs(fields) do
    if name:sub(-5) == '_blob' then action(value) end
  end
end

local function write(key, fields)
  local flat = {}
  for name, value in pairs(fields) do
    flat[#flat + 1], flat[#flat + 2] = name, value
  end
  redis.call('HSET', key, unpack(flat))
  each_blob(fields, function(blob) redis.call('ZREM', RUBBISH, blob) end)
end

local function create(key, tenant, fields)
  fields.format_version, fields.tenant = tostring(FORMAT_VERSION), tenant
  fields.created_at = string.format('%d', now())
  write(key, fields)
end

local function discard_blobs(record)
  each_blob(record, function(blob) redis.call('ZADD', RUBBISH, 0, blob) end)
end

-- For a write that was refused. XX spares a blob that an earlier try of that write has stored.
local function abandon_blobs(fields)
  each_blob(fields, function(blob) redis.call('ZADD', RUBBISH, 'XX', 0, blob) end)
end

-- Claim an idempotency key for a new record, or refuse the record and give the id that has the key.
local function earlier_under(key, fields)
  local id = redis.call('GET', key)
  if id then abandon_blobs(fields) else redis.call('SET', key, fields.id) end
  return id
end

local function due(key)
  return redis.call('ZRANGEBYSCORE', key, '-inf', now(), 'LIMIT', 0, BATCH)
end

local function newest_before(index, cursor, limit)
  return redis.call('ZREVRANGEBYLEX', index, cursor and '(' .. cursor or '+', '-', 'LIMIT', 0, limit)
end

function ops.reserve_blob(a) redis.call('ZADD', RUBBISH, now() + RESERVED_MS, a.blob) end

function ops.rubbish() return due(RUBBISH) end

function ops.forget_blobs(a) redis.call('ZREM', RUBBISH, unpack(a.blobs)) end
