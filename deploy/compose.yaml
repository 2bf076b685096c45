# Caro with PostgreSQL and Redis, at 127.0.0.1:8000 for a proxy on the host.
# Put POSTGRES_PASSWORD (letters and digits), CARO_PUBLIC_URL and any other settings in
# deploy/.env, then:
#   docker compose -f deploy/compose.yaml up -d
#   docker compose -f deploy/compose.yaml exec caro caro createsuperuser
name: caro

services:
  caro:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, --host, 0.0.0.0, --workers, "${CARO_WORKERS:-2}"]
    env_file: .env
    environment:
      DATABASE_URL: postgres://caro:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/caro
      REDIS_URL: redis://redis
      # A proxy on the host arrives from the network's gateway.
      CARO_TRUSTED_PROXIES: 172.29.80.1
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
  data:
  postgres:
