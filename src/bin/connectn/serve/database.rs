//! Connecting to SQLite or PostgreSQL, and bringing its schema up to date.

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, Result, bail};
use sqlx::{
    AnyConnection, AnyPool, ConnectOptions, Connection, SqlStr,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    postgres::PgConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode},
};
use tokio::time::timeout;

/// The longest that anything waits for the database.
pub const PATIENCE: Duration = Duration::from_secs(5);
const POSTGRES_CONNECTIONS: u32 = 6;
/// In order, from version 1.
const MIGRATIONS: [(&str, &str); 1] = [("tables", include_str!("migrations/1_tables.sql"))];

pub struct Database {
    pub pool: AnyPool,
    /// The address of a PostgreSQL, which other processes may share.
    pub shared: Option<String>,
}

impl Database {
    pub async fn open(address: Option<String>) -> Result<Database> {
        sqlx::any::install_default_drivers();
        let database = match address {
            Some(address) if address.starts_with("postgres://") || address.starts_with("postgresql://") => {
                postgres(address).await?
            }
            Some(address) => sqlite(sqlite_file(&address)?).await?,
            None => {
                let folder = dirs::data_local_dir().context("there is no data folder. Give --database sqlite:FILE")?;
                sqlite(&folder.join("connect-n/tables.sqlite")).await?
            }
        };
        migrate(&database.pool).await?;
        Ok(database)
    }
}

fn sqlite_file(address: &str) -> Result<&Path> {
    match address.strip_prefix("sqlite://").or(address.strip_prefix("sqlite:")) {
        Some("" | ":memory:") | None => bail!("--database should be sqlite:FILE or postgres://USER@HOST/DATABASE"),
        Some(file) => Ok(Path::new(file)),
    }
}

async fn sqlite(file: &Path) -> Result<Database> {
    let connect = async {
        let file = std::path::absolute(file)?;
        fs::create_dir_all(file.parent().unwrap_or(&file))?;
        // The file remembers its journal mode. Every commit is flushed to the disk, as SQLite does by default.
        let options = SqliteConnectOptions::new().filename(&file).create_if_missing(true);
        options.clone().journal_mode(SqliteJournalMode::Wal).connect().await?.close().await?;
        // SQLite takes one writer at a time, so a second connection could only wait.
        let pool = AnyPoolOptions::new().max_connections(1).acquire_timeout(PATIENCE).test_before_acquire(false);
        anyhow::Ok(pool.connect_with(AnyConnectOptions::from_url(&options.to_url_lossy())?).await?)
    };
    let pool = connect.await.with_context(|| format!("cannot open the database {}", file.display()))?;
    tracing::info!("tables are kept in {}", file.display());
    Ok(Database { pool, shared: None })
}

async fn postgres(address: String) -> Result<Database> {
    let options: PgConnectOptions = address.parse().context("the PostgreSQL address is malformed")?;
    // The address itself may hold a password.
    let name = format!("PostgreSQL at {}:{}", options.get_host(), options.get_port());
    let fault = || format!("cannot reach the database, {name}");
    // A pool would try again until its time is up, and then report only that.
    let first = timeout(PATIENCE, AnyConnection::connect(&address)).await.context("it does not answer");
    first.with_context(fault)?.with_context(fault)?.close().await?;
    let pool = AnyPoolOptions::new().max_connections(POSTGRES_CONNECTIONS).acquire_timeout(PATIENCE);
    tracing::info!("tables are kept in {name}");
    Ok(Database { pool: pool.connect_lazy(&address)?, shared: Some(address) })
}

async fn migrate(pool: &AnyPool) -> Result<()> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    match Migrator::with_migrations(migrations.collect()).run(pool).await {
        Err(MigrateError::VersionMissing(_)) => bail!("the database is from a newer version of Connect-n"),
        result => result.context("cannot prepare the database"),
    }
}
