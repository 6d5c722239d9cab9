BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2026-12-26 09:22:41',1,X'748932FA1EDEDFC1AB864D04E4DCE38900C727E1975F9A610F14B01DD70AFACD6AEF07406F6440974523DDA9C9D0B493',2614187);
CREATE TABLE live_processes (
    id TEXT PRIMARY KEY,
    seen BIGINT NOT NULL
);
CREATE TABLE live_tables (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    touched BIGINT NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO "live_tables" VALUES('9e3779b97f4a7c15f39c',7,1533,'{"referee":{"game":{"entry":"entry 1 61234c245e55 1798276963319 3,1,0 - - Beginner\t0 cross coral Host\t8 disc green Guest\tcn1.GMYAAEATQ.8464e1 4 0 3m+2s 0,302,306,301,0","step":5,"dealtAt":0,"starter":"host","hasGuest":true,"left":null,"talk":{"open":null,"answered":null,"made":[],"reactions":[0,0]},"reactions":[null,null]},"keys":["1aa27df2b81d39b9d33d06f37782e492d4a70a61befa5b17f1b6f6c2b687b9f8","525f8763317ec19a516ebf54b049be7732946292a96d4d0de99a40f240b0570b"],"countedTo":1533},"attendance":{"e7236733c2999928":{"crowd":[1,1,0],"since":321}}}');
CREATE TABLE live_uptime (
    millis BIGINT NOT NULL
);
INSERT INTO "live_uptime" VALUES(1839);
COMMIT;
