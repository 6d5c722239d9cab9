-- Both databases run this. It must never change: a later schema is a later file.
CREATE TABLE live_tables (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    touched BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE TABLE live_processes (
    id TEXT PRIMARY KEY,
    seen BIGINT NOT NULL
);
CREATE TABLE live_uptime (
    millis BIGINT NOT NULL
);
INSERT INTO live_uptime VALUES (0);
