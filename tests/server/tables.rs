//! Ordinary play through a server.

use connect_n::{
    live::{Ask, Client, Order, Rejection, Side},
    play::{Ending, Seat},
};
use futures_util::future::join_all;

use crate::{
    player::*,
    postgres::Postgres,
    server::{Home, Server},
};

async fn one_of_many_gets_the_seat(servers: [&Server; 2]) {
    for table in 0..5 {
        let mut host = Player::join(servers[0], table, 0, Some(terms("3x3/3", "off"))).await.unwrap();
        let comers = join_all((1..=8).map(|person| Player::join(servers[person % 2], table, person, None))).await;
        let seated: Vec<Side> = comers.iter().filter_map(|comer| comer.as_ref().unwrap().client.side()).collect();
        assert_eq!(seated, [Side::Guest]);
        host.until(|client| client.company().watchers == 7).await.unwrap();
        drop(comers);
        host.until(|client| client.company().watchers == 0 && !client.company().present[1]).await.unwrap();
    }
}

#[tokio::test]
async fn of_eight_who_come_at_once_one_plays() {
    let home = Home::new();
    one_of_many_gets_the_seat([&home.start(&[]); 2]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_seats_one_of_eight_who_come_at_once_to_two_processes() {
    let postgres = Postgres::new();
    let home = Home::on(postgres.address());
    one_of_many_gets_the_seat([&home.start(&[]), &home.start(&[])]).await;
}

#[tokio::test]
async fn a_peek_takes_no_seat_and_a_watcher_has_no_say() {
    let home = Home::new();
    let server = home.start(&[]);
    let mut host = Player::join(&server, 0, 0, Some(terms("3x3/3", "off"))).await.unwrap();
    let peeker = Player::over(Socket::open(&server).await, Client::new(&table_id(0), &key(1), None), true).await;
    assert_eq!(peeker.unwrap().client.side(), None);
    let guest = Player::join(&server, 0, 2, None).await.unwrap();
    host.until(|client| client.company().present[1]).await.unwrap();

    // Opening a table that exists does not replace it.
    let mut watcher = Player::join(&server, 0, 3, Some(terms("9x9/5", "off"))).await.unwrap();
    watcher.socket.send(&Order { number: 1, at: watcher.game().step(), ask: Ask::Move("a1".into()) }).await;
    watcher.until(|client| client.rejection() == Some(Rejection::Watching)).await.unwrap();
    let mut players = [host, guest];
    play(&mut players, "b2").await.unwrap();
    watcher.until(|client| client.game() == Some(players[0].game())).await.unwrap();
}

#[tokio::test]
async fn time_runs_out_with_nobody_asking() {
    let home = Home::new();
    let server = home.start(&[]);
    let mut players = Player::pair([&server; 2], 0, terms("3x3/3", "1s")).await;
    play(&mut players, "b2").await.unwrap();
    let [mut host, guest] = players;
    drop(guest);
    host.until(|client| client.game().unwrap().ending() == Some(Ending::OnTime(Seat::One))).await.unwrap();
}

#[tokio::test]
async fn no_key_is_in_the_log_or_the_database_and_no_invitation_in_the_log() {
    let home = Home::new();
    let server = home.start(&[]);
    play(&mut Player::pair([&server; 2], 0, terms("3x3/3", "off")).await, "b2").await.unwrap();
    assert!(server.terminate().success());
    let database = std::fs::read(home.database.strip_prefix("sqlite:").unwrap()).unwrap();
    let database = String::from_utf8_lossy(&database);
    assert!(database.contains(&table_id(0)) && !database.contains(&key(0)) && !database.contains(&key(1)));
    let log = home.log();
    assert!(log.contains("opened") && !log.contains(&key(0)) && !log.contains(&table_id(0)), "{log}");
}
