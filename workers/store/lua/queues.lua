-- One RQ queue for each lane and tenant. RQ carries ids; `waiting` is our record of what each
-- queue should hold, and `turns` is the order in which a lane's queues are served.

local function queue_of(job) return job.lane .. '.' .. job.tenant end
local function rq_queue_key(queue) return 'rq:queue:' .. queue end
local function waiting_key(queue) return 'rw:waiting:' .. queue end
local function turns_key(lane) return 'rw:turns:' .. lane end

-- A lane's bell holds one token while the lane has work, and wakes one sleeping worker.
local function set_bell(lane)
  local bell = 'rw:bell:' .. lane
  if redis.call('EXISTS', turns_key(lane)) == 0 then
    redis.call('DEL', bell)
  elseif redis.call('EXISTS', bell) == 0 then
    redis.call('RPUSH', bell, 1)
  end
end

local function push_to_rq(queue, id, command)
  redis.call('HSET', 'rq:job:' .. id,
    'data', '["rulewright.job",null,[],{}]', 'origin', queue, 'status', 'queued')
  redis.call(command, rq_queue_key(queue), id)
  redis.call('SADD', 'rq:queues', rq_queue_key(queue))
end

local function enqueue(job, at_front)
  local queue = queue_of(job)
  if redis.call('EXISTS', waiting_key(queue)) == 0 then
    redis.call('RPUSH', turns_key(job.lane), queue)
  end
  redis.call('ZADD', waiting_key(queue), 0, job.id)
  push_to_rq(queue, job.id, at_front and 'LPUSH' or 'RPUSH')
  set_bell(job.lane)
end

local function stop_waiting(lane, queue, id)
  redis.call('ZREM', waiting_key(queue), id)
  redis.call('DEL', 'rq:job:' .. id)
  if redis.call('EXISTS', waiting_key(queue)) == 0 then
    redis.call('LREM', turns_key(lane), 0, queue)
  end
end

local function withdraw(job)
  redis.call('LREM', rq_queue_key(queue_of(job)), 1, job.id)
  stop_waiting(job.lane, queue_of(job), job.id)
end

local function restore_queue(queue)
  redis.call('DEL', rq_queue_key(queue))
  for _, id in ipairs(redis.call('ZRANGE', waiting_key(queue), 0, -1)) do
    push_to_rq(queue, id, 'RPUSH')
  end
end

local function dequeue(lane)
  local queue = redis.call('LPOP', turns_key(lane))
  if not queue then return nil end
  redis.call('RPUSH', turns_key(lane), queue)
  local id = redis.call('LPOP', rq_queue_key(queue))
  if not (id and redis.call('ZSCORE', waiting_key(queue), id)) then
    restore_queue(queue)
    id = redis.call('LPOP', rq_queue_key(queue))
  end
  stop_waiting(lane, queue, id)
  return id
end

function ops.restore_dropped(a)
  local restored = 0
  for _, lane in ipairs(a.lanes) do
    for _, queue in ipairs(redis.call('LRANGE', turns_key(lane), 0, -1)) do
      if redis.call('LLEN', rq_queue_key(queue)) ~= redis.call('ZCARD', waiting_key(queue)) then
        restore_queue(queue)
        restored = restored + 1
      end
    end
  end
  return restored
end
