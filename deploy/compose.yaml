# UNTRIED: no container engine has run this. See docs/school-server.md.
name: kortlek

x-process: &process
  build: { context: .., dockerfile: deploy/Containerfile, target: kortlek }
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  env_file: .env
  environment:
    DATABASE_URL: postgresql://kortlek:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/kortlek
    # The processes publish no port, so only the proxy comes from these.
    KORTLEK_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
  volumes: [backups:/data]
  networks: [front, back]
  depends_on:
    postgres: { condition: service_healthy }

services:
  kortlek-1: *process
  kortlek-2: *process
  kortlek-3: *process

  proxy:
    build: { context: .., dockerfile: deploy/Containerfile, target: proxy }
    restart: unless-stopped
    environment:
      KORTLEK_URL: ${KORTLEK_URL:?set it in deploy/.env, like https://kortlek.example.org}
      KORTLEK_PROCESSES: kortlek-1:8000 kortlek-2:8000 kortlek-3:8000
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    networks: [front]

  postgres:
    image: postgres:15
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: kortlek
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: [database:/var/lib/postgresql/data]
    networks: [back]
    healthcheck:
      # Over TCP, since the server that sets up a new database listens on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, kortlek]
      interval: 5s
      start_period: 1m

networks:
  front:
  back:
    internal: true

volumes:
  # External, so that `down --volumes` leaves it. Make it with `docker volume create`.
  backups: { external: true, name: kortlek_backups }
  certificates:
  database:
