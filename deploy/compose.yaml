# Caro with PostgreSQL and Redis, behind Caddy, which serves HTTPS.
# Put POSTGRES_PASSWORD (letters and digits), CARO_PUBLIC_URL (with no / at the end) and any other
# settings in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up -d
#   docker compose -f deploy/compose.yaml logs caro    # shows the link that sets the site up
# For a proxy of your own on the host, add `caro` after `up -d`, and point it at 127.0.0.1:8000.
name: caro

services:
  caddy:
    image: caddy:2
    environment:
      CARO_PUBLIC_URL: ${CARO_PUBLIC_URL:?set it in deploy/.env}
      UPSTREAM: caro:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    # Its data is the certificates.
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    networks:
      default: {ipv4_address: 172.29.80.200}
    restart: unless-stopped
    depends_on: [caro]

  caro:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, --host, 0.0.0.0, --workers, "${CARO_WORKERS:-2}"]
    env_file: .env
    environment:
      DATABASE_URL: postgres://caro:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/caro
      REDIS_URL: redis://redis
      # Caddy, and the network's gateway, from which a proxy on the host arrives.
      CARO_TRUSTED_PROXIES: 172.29.80.200,172.29.80.1
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    ulimits:
      nofile: 65536
    init: true
    stop_grace_period: 30s
    restart: unless-stopped
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: caro
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, caro]
      interval: 5s
      retries: 12
    restart: unless-stopped

  redis:
    image: redis:7
    # Nothing in Redis needs to outlive it.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{subnet: 172.29.80.0/24, gateway: 172.29.80.1}]

volumes:
  caddy:
  data:
  postgres:
