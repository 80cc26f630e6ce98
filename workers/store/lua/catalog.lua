-- Models and datasets. `a.what` says which, and `a.id`, or `a.name` and `a.version`, says which one.

local function entry_key(a, id) return 'rw:' .. a.what .. ':' .. id end
local function entries_key(a) return 'rw:tenant:' .. a.tenant .. ':' .. a.what .. 's' end
local function name_key(a, name)
  return 'rw:tenant:' .. a.tenant .. ':' .. a.what .. '-name:' .. name
end

local function labels(entry) return string.gmatch(entry.names or '', '([^ @]+)@(%d+)') end

local function versions_of(a, name)
  local versions = {}
  for field, id in pairs(read(name_key(a, name)) or {}) do
    if tonumber(field) then versions[tonumber(field)] = id end
  end
  return versions
end

local function find_entry(a)
  local id, version = a.id, nil
  if a.name then
    version = a.version or redis.call('HGET', name_key(a, a.name), 'current')
    id = version and redis.call('HGET', name_key(a, a.name), version)
  end
  local entry = id and read_owned(entry_key(a, id), a.tenant)
  if entry and version then entry.found_as = a.name .. '@' .. version end
  return entry or nil
end

-- Make `name` mean the entry, as a new version unless it is one already.
local function give_name(a, entry, name)
  local key, version = name_key(a, name), nil
  for other, number in labels(entry) do
    if other == name then version = number end
  end
  if not version then
    version = redis.call('HINCRBY', key, 'last', 1)
    entry.names = (entry.names or '') .. ' ' .. name .. '@' .. version
    redis.call('HSET', entry_key(a, entry.id), 'names', entry.names)
  end
  redis.call('HSET', key, 'format_version', FORMAT_VERSION, version, entry.id, 'current', version)
  entry.found_as = name .. '@' .. version
  return entry
end

-- A name that loses its current version falls back to the one before it, never to a later one that
-- it was rolled back from. It keeps its count, so `name@3` never comes to mean something else.
local function drop_version(a, name, version)
  local key = name_key(a, name)
  redis.call('HDEL', key, version)
  if redis.call('HGET', key, 'current') ~= version then return end
  local earlier = 0
  for other in pairs(versions_of(a, name)) do
    if other < tonumber(version) then earlier = math.max(earlier, other) end
  end
  if earlier > 0 then redis.call('HSET', key, 'current', earlier) else redis.call('HDEL', key, 'current') end
end

local function remove_entry(a, entry)
  for name, version in labels(entry) do drop_version(a, name, version) end
  redis.call('DEL', entry_key(a, entry.id))
  redis.call('ZREM', entries_key(a), entry.id)
  discard_blobs(entry)
end

-- Deleting under one name spares an entry that another name still holds.
local function remove_from_name(a, entry, name)
  local others = {}
  for other, version in labels(entry) do
    if other == name then drop_version(a, name, version) else table.insert(others, other .. '@' .. version) end
  end
  if #others == 0 then return remove_entry(a, entry) end
  redis.call('HSET', entry_key(a, entry.id), 'names', table.concat(others, ' '))
end

local function without_content(entry)
  entry.content = nil
  return entry
end

function ops.add_entry(a)
  local entry = a.fields
  create(entry_key(a, entry.id), a.tenant, entry)
  redis.call('ZADD', entries_key(a), 0, entry.id)
  return a.name and give_name(a, entry, a.name) or entry
end

-- Store `a.model`, if there is one, under `a.name`, and note it in the `a.fields` of its maker.
local function keep_model(tenant, a)
  if not a.model then return end
  local model = ops.add_entry({what = 'model', tenant = tenant, fields = a.model, name = a.name})
  a.fields.model, a.fields.saved_as = model.id, model.found_as
end

ops.get_entry = find_entry

function ops.point_name(a)
  local entry = find_entry(a)
  return entry and give_name(a, entry, a.pointed)
end

function ops.delete_entry(a)
  if a.all_versions and a.name then
    local versions = versions_of(a, a.name)
    if not next(versions) then return nil end
    redis.call('HDEL', name_key(a, a.name), 'current')
    for _, id in pairs(versions) do remove_from_name(a, read(entry_key(a, id)), a.name) end
    return true
  end
  local entry = find_entry(a)
  if not entry then return nil end
  if a.name then remove_from_name(a, entry, a.name) else remove_entry(a, entry) end
  return true
end

function ops.list_versions(a)
  local entry = find_entry(a)
  if not (entry or a.name and next(versions_of(a, a.name))) then return nil end
  local reply = {name = a.name or labels(entry)(), versions = {}}
  if not reply.name then return reply end
  reply.current = tonumber(redis.call('HGET', name_key(a, reply.name), 'current'))
  for version, id in pairs(versions_of(a, reply.name)) do
    local each = without_content(read(entry_key(a, id)))
    each.version, each.found_as = version, reply.name .. '@' .. version
    table.insert(reply.versions, each)
  end
  return reply
end

function ops.list_entries(a)
  local entries = {}
  for i, id in ipairs(newest_before(entries_key(a), a.cursor, a.limit)) do
    entries[i] = without_content(read(entry_key(a, id)))
  end
  return entries
end
