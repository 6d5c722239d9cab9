//! Every statement that the server runs. Both databases take the same ones, and PostgreSQL a notification besides.

use anyhow::{Context, Result};
use sqlx::{AnyConnection, postgres::PgListener, query, query_as, query_scalar};

use super::{database::Database, row::Row};

const CHANNEL: &str = "connect_n";
/// A process that has missed its beats for this long is taken for dead.
const DEAD_MILLIS: u64 = 4000;

pub struct Store {
    database: Database,
    /// This process's name among those that share the database.
    pub process: String,
}

/// A row to be written over the version before it.
pub struct Write {
    pub id: String,
    pub version: u32,
    pub touched: u64,
    pub state: String,
}

/// What a beat learns.
pub struct Pulse {
    pub highest_millis: u64,
    pub alive: Vec<String>,
}

impl Store {
    pub async fn open(address: Option<String>) -> Result<Store> {
        let database = Database::open(address).await?;
        if database.shared.is_none() {
            query("DELETE FROM live_processes").execute(&database.pool).await?;
        }
        Ok(Store { database, process: format!("{:016x}", getrandom::u64().map_err(anyhow::Error::msg)?) })
    }

    pub async fn load(&self, id: &str) -> Result<Option<Row>> {
        let select = query_as("SELECT version, touched, state FROM live_tables WHERE id = $1").bind(id);
        let found: Option<(i64, i64, String)> = select.fetch_optional(&self.database.pool).await?;
        let Some((version, touched, state)) = found else { return Ok(None) };
        let state = serde_json::from_str(&state).context("a table's row is damaged")?;
        Ok(Some(Row { version: version as u32, touched: touched as u64, state }))
    }

    /// Commits `writes` together, and says of each whether it still had the version before its own to replace.
    pub async fn write(&self, writes: &[&Write]) -> Result<Vec<bool>> {
        let mut transaction = self.database.pool.begin().await?;
        let mut written = Vec::new();
        for write in writes {
            let statement = if write.version == 1 {
                "INSERT INTO live_tables (id, version, touched, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
            } else {
                "UPDATE live_tables SET version = $2, touched = $3, state = $4 WHERE id = $1 AND version = $2 - 1"
            };
            let statement = query(statement).bind(&write.id).bind(i64::from(write.version));
            let result = statement.bind(write.touched as i64).bind(&write.state).execute(&mut *transaction).await?;
            written.push(result.rows_affected() == 1);
        }
        self.notify(&mut transaction, writes.iter().map(|write| write.id.as_str())).await?;
        transaction.commit().await?;
        Ok(written)
    }

    /// Tells the other processes to read these tables again. It goes out with the commit.
    async fn notify(&self, connection: &mut AnyConnection, ids: impl Iterator<Item = &str>) -> Result<()> {
        if self.database.shared.is_some() {
            let words: Vec<&str> = ids.collect();
            let payload = format!("{} {}", self.process, words.join(" "));
            query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(connection).await?;
        }
        Ok(())
    }

    /// `None` if the database is not shared. Every beat is heard, so a silent listener is a dead one.
    pub async fn listen(&self) -> Result<Option<PgListener>> {
        let Some(address) = &self.database.shared else { return Ok(None) };
        let mut listener = PgListener::connect(address).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(Some(listener))
    }

    /// The tables that a notification says another process has changed.
    pub fn changed_elsewhere<'a>(&self, payload: &'a str) -> impl Iterator<Item = &'a str> {
        let is_own = payload.starts_with(&self.process);
        payload.split_whitespace().skip(1).filter(move |_| !is_own)
    }

    /// Offers this process's reading of the uptime, and shows that it is alive.
    pub async fn beat(&self, millis: u64) -> Result<Pulse> {
        let mut transaction = self.database.pool.begin().await?;
        let raise = "UPDATE live_uptime SET millis = CASE WHEN millis < $1 THEN $1 ELSE millis END RETURNING millis";
        let highest: i64 = query_scalar(raise).bind(millis as i64).fetch_one(&mut *transaction).await?;
        let show = "INSERT INTO live_processes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen = $2";
        query(show).bind(&self.process).bind(highest).execute(&mut *transaction).await?;
        let bury = query("DELETE FROM live_processes WHERE seen < $1").bind(highest - DEAD_MILLIS as i64);
        bury.execute(&mut *transaction).await?;
        let alive = query_scalar("SELECT id FROM live_processes").fetch_all(&mut *transaction).await?;
        self.notify(&mut transaction, [].into_iter()).await?;
        transaction.commit().await?;
        Ok(Pulse { highest_millis: highest as u64, alive })
    }

    /// Deletes the tables that were last touched before this uptime, and returns how many there were.
    pub async fn sweep(&self, before_millis: u64) -> Result<u64> {
        let delete = query("DELETE FROM live_tables WHERE touched < $1").bind(before_millis as i64);
        Ok(delete.execute(&self.database.pool).await?.rows_affected())
    }

    pub async fn close(&self) -> Result<()> {
        query("DELETE FROM live_processes WHERE id = $1").bind(&self.process).execute(&self.database.pool).await?;
        self.database.pool.close().await;
        Ok(())
    }
}
