name: longtable

services:
  bot:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put your bot's token in .env}
      REDIS_URL: redis://redis:6379
      LONGTABLE_LOG: ${LONGTABLE_LOG:-}
      LONGTABLE_USER_RATE: ${LONGTABLE_USER_RATE:-}
      LONGTABLE_SERVER_RATE: ${LONGTABLE_SERVER_RATE:-}
    ports:
      # Health and metrics, for this machine alone.
      - 127.0.0.1:${LONGTABLE_MONITOR_PORT:-4181}:4181
    volumes:
      - data:/data
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    # The bot takes up to 20 seconds to finish what is under way.
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # It has no password, so it publishes no port.
  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 2m
    restart: unless-stopped

volumes:
  data:
  redis:
