# RUMMY_PUBLIC_URL is the address that friends use: https://YOUR-DOMAIN, or http://YOUR-ADDRESS.
services:
  proxy:
    image: caddy:2.8-alpine
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      RUMMY_SITE: ${RUMMY_PUBLIC_URL:-http://localhost}
      RUMMY_SERVERS: server1:8500 server2:8500
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:2019/config/"]
      interval: 10s

  server1: &server
    build: .
    restart: unless-stopped
    environment:
      RUMMY_REDIS: redis://redis:6379/0
      RUMMY_PUBLIC_URL: ${RUMMY_PUBLIC_URL:-http://localhost}
      # Only the proxy can reach a server, from somewhere on the private network of these services.
      RUMMY_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    depends_on:
      redis:
        condition: service_healthy
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]

  server2: *server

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
  certificates:
