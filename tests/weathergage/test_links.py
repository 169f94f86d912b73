"""The link that a box prints as its network comes and goes."""

from types import SimpleNamespace
from unittest.mock import Mock

from tests.support.boxes import running_box
from weathergage.running import print_links
from web.addresses import mdns_name
from web.server import Server, listen


def test_it_waits_for_an_address_and_follows_a_change(tmp_path, monkeypatch, capsys):
    addresses = [[], [], ["192.168.1.9"], ["192.168.1.9"], ["10.42.0.1"]]
    monkeypatch.setattr("web.server.network_addresses", Mock(side_effect=addresses))
    with running_box(tmp_path) as box, listen("127.0.0.1", 0) as listener, Server(box, listener) as server:
        server.host, server.port = "0.0.0.0", 80
        print_links(box, server, SimpleNamespace(wait=Mock(side_effect=[False] * 4 + [True])))
        waiting, *links = capsys.readouterr().out.splitlines()
        assert "no network address yet" in waiting
        hosts = [link.split("/")[2] for link in links]
        assert hosts == [mdns_name(), "192.168.1.9", "127.0.0.1", "10.42.0.1", "127.0.0.1"]
        assert all(box.admissions.invited_as(link.partition("=")[2]).owner for link in links)
