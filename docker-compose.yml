# Reads .env, which needs PUBLIC_URL, SMTP_URL and POSTGRES_PASSWORD. See docs/deployment.md.
name: champion-quiz

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  app:
    <<: *service
    build: .
    init: true
    env_file: .env
    environment:
      MODE: production
      HOST: 0.0.0.0
      PORT: 3000
      DATABASE_URL: postgresql://champion:${POSTGRES_PASSWORD:?set it in .env}@db:5432/champion
      # Caddy. The app publishes no port, so nobody else can write X-Forwarded-For.
      TRUSTED_PROXIES: 1
    volumes:
      - ./backups:/backups
    # Longer than the server takes to finish its requests and messages.
    stop_grace_period: 40s
    depends_on:
      db:
        condition: service_healthy

  db:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: champion
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, which stays closed while the image initialises a new database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=champion]
      interval: 5s
      retries: 24

  caddy:
    <<: *service
    image: caddy:2
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?set it in .env}
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - app

volumes:
  database:
  certificates:
