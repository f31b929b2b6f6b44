services:
  server:
    build: .
    restart: unless-stopped
    ports:
      - "8500:8500"
    environment:
      RUMMY_REDIS: redis://redis:6379/0
      # The address that friends use. It goes into invite links.
      RUMMY_PUBLIC_URL: ${RUMMY_PUBLIC_URL:-http://localhost:8500}
    depends_on:
      redis:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]

  redis:
    image: redis:7.2-alpine
    restart: unless-stopped
    # Every move is on disk before any player sees it.
    command: [redis-server, --appendonly, "yes", --appendfsync, always]
    volumes:
      - rooms:/data
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 3s
      retries: 12

volumes:
  rooms:
