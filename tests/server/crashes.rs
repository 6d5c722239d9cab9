//! Whatever either player has been told outlasts the death of any process.

use std::time::Duration;

use connect_n::live::{Client, Rejection, Side};
use fastrand::Rng;
use futures_util::future::join_all;
use tokio::time::sleep;

use crate::{
    player::*,
    postgres::Postgres,
    server::{Home, Server, UNLIMITED},
};

const TABLES: usize = 4;
/// Random moves take a few hundred turns to end this.
const LONG_GAME: &str = "20x20/9";

struct Table {
    number: usize,
    players: [Player; 2],
    rng: Rng,
}

impl Table {
    async fn open(servers: [&Server; 2], number: usize) -> Table {
        let players = Player::pair(servers, number, terms(LONG_GAME, "10m+0s")).await;
        Table { number, players, rng: Rng::with_seed(number as u64) }
    }

    /// Plays until a socket is cut, and says whether that caught a move on its way.
    async fn play(&mut self) -> bool {
        while self.players[0].game().turn().is_some() {
            let name = free_cell(self.players[0].game(), &mut self.rng);
            // The one whose server lives would wait for ever for a move that was never stored.
            if !matches!(
                tokio::time::timeout(Duration::from_millis(300), play(&mut self.players, &name)).await,
                Ok(Ok(_))
            ) {
                return true;
            }
        }
        false
    }

    /// Looks at the table before anyone can have sent anything again.
    async fn check(&self, server: &Server) {
        let stranger = Client::new(&table_id(self.number), &key(9), None);
        let stored = Player::over(Socket::open(server).await, stranger, true).await.unwrap();
        for player in &self.players {
            assert!(stored.moves().starts_with(player.moves()), "an acknowledged move was lost");
        }
    }

    async fn resume(&mut self, servers: [&Server; 2]) {
        let expected = self.players.iter().map(|player| player.client.expected().unwrap());
        let moves = expected.map(|game| game.record().moves().to_vec()).max_by_key(Vec::len).unwrap();
        for (side, player) in Side::BOTH.into_iter().zip(&mut self.players) {
            player.rejoin(servers[side as usize]).await.unwrap();
            assert_eq!(player.client.side(), Some(side));
        }
        // The move that was on its way is there too, and only once.
        for player in &mut self.players {
            player.until(|client| client.game().unwrap().record().moves() == moves).await.unwrap();
        }
        if self.players[0].game().turn().is_none() {
            *self = Table::open(servers, self.number + TABLES).await;
        }
    }
}

/// Returns how many tables had a move on its way.
async fn kill_during_play(tables: &mut [Table], victim: Server, rng: &mut Rng) -> usize {
    let kill = async {
        sleep(Duration::from_micros(rng.u64(1000..25_000))).await;
        drop(victim);
    };
    let (caught, ()) = tokio::join!(join_all(tables.iter_mut().map(Table::play)), kill);
    caught.into_iter().filter(|&is_caught| is_caught).count()
}

#[tokio::test]
async fn a_hundred_kills_lose_no_acknowledged_move() {
    let home = Home::new();
    let mut rng = Rng::with_seed(1);
    let mut server = home.start(&UNLIMITED);
    let mut tables = join_all((0..TABLES).map(|number| Table::open([&server; 2], number))).await;
    let mut caught = 0;
    for _ in 0..100 {
        caught += kill_during_play(&mut tables, server, &mut rng).await;
        server = home.start(&UNLIMITED);
        for table in &mut tables {
            table.check(&server).await;
            table.resume([&server; 2]).await;
        }
    }
    assert!(caught >= 100, "only {caught} moves were under way");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_loses_no_move_when_one_of_two_processes_is_killed() {
    let postgres = Postgres::new();
    let home = Home::on(postgres.address());
    let mut rng = Rng::with_seed(1);
    let mut survivor = home.start(&UNLIMITED);
    let mut victim = home.start(&UNLIMITED);
    let mut tables = join_all((0..TABLES).map(|number| Table::open([&survivor, &victim], number))).await;
    let mut caught = 0;
    for _ in 0..20 {
        caught += kill_during_play(&mut tables, victim, &mut rng).await;
        (victim, survivor) = (survivor, home.start(&UNLIMITED));
        for table in &mut tables {
            table.check(&victim).await;
            table.resume(if rng.bool() { [&survivor, &victim] } else { [&victim, &survivor] }).await;
        }
    }
    assert!(caught >= 20, "only {caught} moves were under way");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_shows_that_the_players_of_a_killed_process_have_gone() {
    let postgres = Postgres::new();
    let home = Home::on(postgres.address());
    let servers = [home.start(&[]), home.start(&[])];
    let [mut host, _guest] = Player::pair(servers.each_ref(), 0, terms("3x3/3", "off")).await;
    let [_survivor, victim] = servers;
    drop(victim);
    host.until(|client| client.company().present == [true, false]).await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_may_crash_and_come_back_and_the_clock_stands_meanwhile() {
    let postgres = Postgres::new();
    let home = Home::on(postgres.address());
    let servers = [home.start(&[]), home.start(&[])];
    let mut players = Player::pair(servers.each_ref(), 0, terms("3x3/3", "8s")).await;
    play(&mut players, "b2").await.unwrap();
    postgres.stop();
    players[1].send(connect_n::live::Ask::Move("a1".into())).await;
    assert_eq!(players[1].socket.end().await, Some(Rejection::Unavailable));
    eventually(|| servers[0].get("/healthz").starts_with("http/1.1 503")).await;
    sleep(Duration::from_secs(4)).await;

    postgres.start();
    eventually(|| servers.iter().all(|server| server.get("/healthz").starts_with("http/1.1 200"))).await;
    for (player, server) in players.iter_mut().zip(&servers) {
        player.rejoin(server).await.unwrap();
    }
    players[0].until(|client| client.game().unwrap().record().moves().len() == 2).await.unwrap();
    play(&mut players, "c3").await.unwrap();
}

#[tokio::test]
async fn time_for_which_the_server_was_down_is_charged_to_nobody() {
    let home = Home::new();
    let server = home.start(&[]);
    let mut players = Player::pair([&server; 2], 0, terms("3x3/3", "4s")).await;
    play(&mut players, "b2").await.unwrap();
    drop(server);
    sleep(Duration::from_millis(4500)).await;
    let server = home.start(&[]);
    players[1].rejoin(&server).await.unwrap();
    assert_eq!(players[1].game().turn(), Some(Side::Guest));
}
