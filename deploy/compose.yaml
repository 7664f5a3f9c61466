name: tenfoot

x-replica: &replica
  build: ..
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  mem_limit: 3g
  # Longer than the longest drain: POOL_DEADLINE_SECONDS and REQUEST_TIMEOUT_SECONDS together.
  stop_grace_period: 70s
  depends_on: [redis]
  environment:
    REDIS_URL: redis://redis:6379
    TRUST_PROXY: '1'
    POOL_THREADS: '2'
    API_KEYS: ${API_KEYS:-}
    CORS_ORIGINS: ${CORS_ORIGINS:-}
    DISCORD_DEFER: ${DISCORD_DEFER:-}
    DISCORD_PUBLIC_KEY: ${DISCORD_PUBLIC_KEY:-}
    PUBLIC_URL: ${PUBLIC_URL:-}
    RATE_LIMIT_PER_MINUTE: ${RATE_LIMIT_PER_MINUTE:-}

services:
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ['${LISTEN:-127.0.0.1:4000}:8080']
    volumes: ['./nginx.conf:/etc/nginx/conf.d/default.conf:ro']
    # nginx looks the replicas' addresses up only when it starts or reloads.
    depends_on:
      tenfoot-1: { condition: service_healthy, restart: true }
      tenfoot-2: { condition: service_healthy, restart: true }

  tenfoot-1: *replica
  tenfoot-2: *replica

  # It holds nothing but this minute's rate limits, so it saves nothing.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, '', --maxmemory, 64mb, --maxmemory-policy, volatile-ttl]
