# One image holds both programs. It runs `worker` unless told otherwise:
#
#   docker build -t perceptrail .
#   docker run -e DATABASE_URL perceptrail
#   docker run -e DATABASE_URL perceptrail ctl job list

ARG PERCEPTRAIL_GO_IMAGE=golang:1.26

FROM ${PERCEPTRAIL_GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /image/usr/local/bin/ ./cmd/ctl ./cmd/worker
# Imports spool to /tmp, and TLS connections to the database need the certificates.
RUN mkdir -m 1777 /image/tmp \
 && mkdir -p /image/etc/ssl/certs \
 && cp /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ \
 && echo 'perceptrail:x:65532:65532::/tmp:/sbin/nologin' > /image/etc/passwd

FROM scratch
COPY --from=build /image/ /
# A database inside the container would vanish with it, so never fall back to one.
ENV PATH=/usr/local/bin PERCEPTRAIL_EMBEDDED=off
USER 65532:65532
CMD ["worker"]
