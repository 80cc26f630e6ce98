-- A job in a worker's hands.

local function holds(a) return redis.call('HGET', job_key(a.id), 'token') == a.token end

-- Back to the front of the queue; or, if this has happened `a.most` times, to failure.
local function release(job, a)
  if a.count and redis.call('HINCRBY', job_key(job.id), a.count, 1) >= a.most then
    return end_job(job, 'failed', {error = a.error})
  end
  halt(job)
  remove_fields(job, 'progress', 'started_at')
  change_status(job, 'queued', {})
  enqueue(job, true)
end

function ops.claim(a)
  if redis.call('EXISTS', 'rq:suspended') == 1 then return nil end
  local id
  for _, lane in ipairs(a.lanes) do
    id = id or dequeue(lane)
    set_bell(lane)
  end
  if not id then return nil end
  local job = read(job_key(id))
  change_status(job, 'running', {
    token = a.token, attempts = tostring(job.attempts + 1), started_at = string.format('%d', now()),
  })
  redis.call('ZADD', LEASES, now() + a.lease, id)
  return job
end

-- Most calls only read, so they cost no disk flush.
function ops.tend(a)
  if not holds(a) then return false end
  if redis.call('ZSCORE', LEASES, a.id) - now() < a.lease * 0.8 then
    redis.call('ZADD', LEASES, now() + a.lease, a.id)
  end
  if a.progress then
    redis.call('HSET', job_key(a.id), 'progress', a.progress)
    announce(a, 'progress')
  end
  return true
end

function ops.finish(a)
  if not holds(a) then
    abandon_blobs(a.fields)
    abandon_blobs(a.model or {})
    return false
  end
  local job = read(job_key(a.id))
  keep_model(job.tenant, a)
  end_job(job, a.status, a.fields)
  return true
end

function ops.release(a)
  if not holds(a) then return false end
  release(read(job_key(a.id)), a)
  return true
end

function ops.reap(a)
  local ids = due(LEASES)
  for _, id in ipairs(ids) do release(read(job_key(id)), a) end
  return #ids
end
