# Evenhand on PostgreSQL, at http://127.0.0.1:3000. Put POSTGRES_PASSWORD (letters and digits)
# and any other setting in .env. Key files go in keys/, and are named as /keys/FILE.
services:
  evenhand:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgres://evenhand:${POSTGRES_PASSWORD}@database/evenhand
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-172.29.84.1}
    volumes: ["./keys:/keys:ro", "data:/data"]
    ports: ["127.0.0.1:3000:3000"]
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:18
    # Docker's 64 MB is too little for parallel queries and vacuums.
    shm_size: 512mb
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
  data:

networks:
  default:
    # Fixed, because a proxy on the host arrives from the gateway.
    ipam: { config: [{ subnet: 172.29.84.0/24, gateway: 172.29.84.1 }] }
