import ifaddr
import pytest

from sessions.services import addresses


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setenv(addresses.LISTENING_VARIABLE, "0.0.0.0")
    addresses._origins.cache_clear()


def test_a_host_on_localhost_hands_out_the_wifi_address():
    assert addresses.origins_for_phones("http://localhost:8000") == (
        "http://192.168.1.20:8000",
        "http://172.17.0.1:8000",
    )


def test_an_address_that_works_for_this_phone_comes_first():
    assert addresses.origins_for_phones("http://10.0.0.5:8000")[0] == "http://10.0.0.5:8000"


def test_a_server_with_a_name_keeps_its_private_addresses_to_itself():
    assert addresses.origins_for_phones("https://cats.example") == ("https://cats.example",)


def test_a_server_on_loopback_alone_offers_no_address_that_it_does_not_answer(monkeypatch):
    monkeypatch.setenv(addresses.LISTENING_VARIABLE, "127.0.0.1")
    assert addresses.origins_for_phones("http://localhost:8000") == ("http://localhost:8000",)
