# The companion behind Caddy, which gets its own certificate. See docs/far-away.md.
name: companion

services:
  companion:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    # Time for the backup that is made on stopping.
    stop_grace_period: 1m
    environment:
      COMPANION_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the server's name}
      COMPANION_PASSPHRASE: ${PASSPHRASE:-}
      # No port of this container is published, so only Caddy reaches it from outside.
      COMPANION_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - tables:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - companion
    ports:
      - "80:80"
      - "443:443"
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: companion:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  tables:
  certificates:
