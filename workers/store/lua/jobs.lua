-- Job records and their indexes.

local LEASES, EXPIRY = 'rw:leases', 'rw:expiry'

local function job_key(id) return 'rw:job:' .. id end
local function index_key(tenant, index) return 'rw:tenant:' .. tenant .. ':jobs:' .. index end
local function idempotency_key(tenant, key) return 'rw:tenant:' .. tenant .. ':idempotency:' .. key end

local function announce(job, event) redis.call('PUBLISH', 'rw:events', job.id .. ' ' .. event) end

local function each_index(job, action)
  action(index_key(job.tenant, 'all'))
  action(index_key(job.tenant, 'status:' .. job.status))
  for _, index in ipairs(cjson.decode(job.indexes)) do action(index_key(job.tenant, index)) end
end

local function shown(job)
  if job then job.request, job.token = nil, nil end
  return job
end

local function update(job, fields)
  write(job_key(job.id), fields)
  for name, value in pairs(fields) do job[name] = value end
end

local function remove_fields(job, ...)
  redis.call('HDEL', job_key(job.id), ...)
  for _, name in ipairs({...}) do job[name] = nil end
end

local function change_status(job, status, fields)
  redis.call('ZREM', index_key(job.tenant, 'status:' .. job.status), job.id)
  redis.call('ZADD', index_key(job.tenant, 'status:' .. status), 0, job.id)
  fields.status = status
  update(job, fields)
  announce(job, status)
end

-- Take the job from its queue or its worker. The worker sees that its token is gone, and stops.
local function halt(job)
  if job.status == 'queued' then withdraw(job) end
  redis.call('ZREM', LEASES, job.id)
  remove_fields(job, 'token')
end

local function end_job(job, status, fields)
  halt(job)
  discard_blobs({request_blob = job.request_blob})
  remove_fields(job, 'request', 'request_blob')
  if status == 'succeeded' then remove_fields(job, 'progress') end
  fields.finished_at = string.format('%d', now())
  change_status(job, status, fields)
  redis.call('ZADD', EXPIRY, job.finished_at + job.retention, job.id)
end

local function remove_job(job)
  halt(job)
  each_index(job, function(index) redis.call('ZREM', index, job.id) end)
  if job.key then redis.call('DEL', idempotency_key(job.tenant, job.key)) end
  redis.call('ZREM', EXPIRY, job.id)
  redis.call('DEL', job_key(job.id))
  discard_blobs(job)
  announce(job, 'deleted')
end

function ops.job_with_key(a)
  local id = redis.call('GET', idempotency_key(a.tenant, a.key))
  return id and shown(read(job_key(id)))
end

function ops.submit_job(a)
  local job = a.fields
  local earlier = job.key and earlier_under(idempotency_key(a.tenant, job.key), job)
  if earlier then return shown(read(job_key(earlier))) end
  job.status, job.attempts = 'queued', '0'
  create(job_key(job.id), a.tenant, job)
  each_index(job, function(index) redis.call('ZADD', index, 0, job.id) end)
  enqueue(job)
  return shown(job)
end

function ops.get_job(a) return shown(read_owned(job_key(a.id), a.tenant)) end

function ops.cancel_job(a)
  local job = read_owned(job_key(a.id), a.tenant)
  if job and not job.finished_at then end_job(job, 'cancelled', {}) end
  return shown(job)
end

function ops.delete_job(a)
  local job = read_owned(job_key(a.id), a.tenant)
  if job then remove_job(job) end
  return job and {id = job.id}
end

function ops.scan_jobs(a)
  local indexes = {index_key(a.tenant, 'all')}
  for i, index in ipairs(a.indexes) do indexes[i] = index_key(a.tenant, index) end
  table.sort(indexes, function(x, y) return redis.call('ZCARD', x) < redis.call('ZCARD', y) end)
  local ids, jobs = newest_before(indexes[1], a.cursor, a.limit), {}
  for _, id in ipairs(ids) do
    local matches = true
    for i = 2, #indexes do matches = matches and redis.call('ZSCORE', indexes[i], id) end
    if matches then
      local job = shown(read(job_key(id)))
      job.result = nil
      table.insert(jobs, job)
    end
  end
  return {jobs = jobs, cursor = #ids == a.limit and ids[#ids] or nil}
end

function ops.expire_jobs()
  local ids = due(EXPIRY)
  for _, id in ipairs(ids) do remove_job(read(job_key(id))) end
  return #ids == BATCH
end
