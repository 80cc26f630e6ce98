-- Dialogue records. A step is computed from one revision, and stored only if that is still the last.

local function dialogue_key(id) return 'rw:dialogue:' .. id end
local function dialogues_key(tenant) return 'rw:tenant:' .. tenant .. ':dialogues' end
local function opening_key(tenant, key) return 'rw:tenant:' .. tenant .. ':dialogue-key:' .. key end

local function without_values(dialogue)
  dialogue.state, dialogue.view = nil, nil
  return dialogue
end

function ops.get_dialogue(a) return read_owned(dialogue_key(a.id), a.tenant) end

function ops.dialogue_with_key(a)
  local id = redis.call('GET', opening_key(a.tenant, a.key))
  return id and without_values(read(dialogue_key(id)))
end

function ops.add_dialogue(a)
  local dialogue = a.fields
  local earlier = dialogue.key and earlier_under(opening_key(a.tenant, dialogue.key), dialogue)
  if earlier then return without_values(read(dialogue_key(earlier))) end
  dialogue.revision = '1'
  create(dialogue_key(dialogue.id), a.tenant, dialogue)
  redis.call('ZADD', dialogues_key(a.tenant), 0, dialogue.id)
  return without_values(dialogue)
end

function ops.revise_dialogue(a)
  local dialogue, fields = ops.get_dialogue(a), a.fields
  if not dialogue or dialogue.revision ~= a.revision then
    abandon_blobs(fields)
    abandon_blobs(a.model or {})
    return nil
  end
  keep_model(a.tenant, a)
  discard_blobs(dialogue)
  redis.call('HDEL', dialogue_key(a.id), 'state', 'state_blob', 'view', 'view_blob')
  fields.revision, fields.updated_at = tostring(a.revision + 1), string.format('%d', now())
  fields.format_version = tostring(FORMAT_VERSION)
  write(dialogue_key(a.id), fields)
  return without_values(ops.get_dialogue(a))
end

function ops.delete_dialogue(a)
  local dialogue = ops.get_dialogue(a)
  if not dialogue then return nil end
  if dialogue.key then redis.call('DEL', opening_key(a.tenant, dialogue.key)) end
  redis.call('DEL', dialogue_key(a.id))
  redis.call('ZREM', dialogues_key(a.tenant), a.id)
  discard_blobs(dialogue)
  return true
end

function ops.list_dialogues(a)
  local dialogues = {}
  for i, id in ipairs(newest_before(dialogues_key(a.tenant), a.cursor, a.limit)) do
    dialogues[i] = without_values(read(dialogue_key(id)))
  end
  return dialogues
end
