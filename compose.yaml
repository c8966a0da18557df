# Evenhand on PostgreSQL, at http://127.0.0.1:3000. Put POSTGRES_PASSWORD (letters and digits)
# and any other setting in .env. It is a demo unless .env says MODE=live from the first start.
services:
  evenhand:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgres://evenhand:${POSTGRES_PASSWORD}@database/evenhand
    ports: ["127.0.0.1:3000:3000"]
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:18
    environment:
      POSTGRES_USER: evenhand
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes: ["database:/var/lib/postgresql"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "evenhand"]
      interval: 5s
    restart: unless-stopped

volumes:
  database:
