# Build from the project's root: docker build -f deploy/Dockerfile .
FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml README.md scripts/requirements/run.txt ./
COPY companion companion
COPY sessions sessions
COPY playbooks playbooks
COPY templates templates
COPY static static
COPY fixtures fixtures
RUN python -m venv /opt/companion \
    && /opt/companion/bin/pip install --no-cache-dir --requirement run.txt ".[fast]"

FROM python:3.13-slim
COPY --from=build /opt/companion /opt/companion
RUN useradd --uid 1000 companion && install --directory --owner companion --mode 700 /data
USER companion
ENV PATH=/opt/companion/bin:$PATH COMPANION_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["companion", "serve", "--no-browser"]
