-- Runs once, in single-user mode, where a statement ends with its line.
CREATE DATABASE perceptrail;

-- The socket lives in the data folder, the server's working directory, so the
-- length of its path and the characters in it never matter to the server.
ALTER SYSTEM SET listen_addresses = '';
ALTER SYSTEM SET port = 5432;
ALTER SYSTEM SET unix_socket_directories = '.';
ALTER SYSTEM SET unix_socket_permissions = '0700';

-- Room for bulk COPY between checkpoints, at a size that a laptop will not miss.
ALTER SYSTEM SET shared_buffers = '256MB';
ALTER SYSTEM SET wal_buffers = '16MB';
ALTER SYSTEM SET max_wal_size = '2GB';

-- Another core then writes the WAL of a long COPY. Commits wait for it as ever.
ALTER SYSTEM SET wal_writer_delay = '5ms';

-- Row estimates for set-returning functions would have short queries compiled.
ALTER SYSTEM SET jit = off;

-- Nothing rotates the log, so a healthy server should not add to it.
ALTER SYSTEM SET log_checkpoints = off;
