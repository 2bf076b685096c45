# Build at the top of a checkout: docker build -f deploy/Dockerfile -t caro .
FROM python:3.11-slim AS build
RUN python -m venv /opt/caro
WORKDIR /source
COPY requirements.txt .
RUN /opt/caro/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/caro/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/caro /opt/caro
RUN useradd --uid 10001 --home-dir /data caro && install -d -o caro -m 700 /data
ENV PATH=/opt/caro/bin:$PATH CARO_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", \
    "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["caro"]
CMD ["serve", "--host", "0.0.0.0"]
