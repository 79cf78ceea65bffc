"""The adapters of Windows and macOS are simulated, under the names that those systems give."""

import ifaddr
import pytest

from sessions.engine import NotFound
from sessions.services import addresses

LOCAL, PUBLIC = "http://localhost:8000", "https://cats.example"
WIFI, DOCKER = "http://192.168.1.20:8000", "http://172.17.0.1:8000"


@pytest.fixture(autouse=True)
def plug_in(monkeypatch, settings, tmp_path):
    def plug_in(interfaces):
        adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in interfaces.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        addresses._origins.cache_clear()

    settings.DATA_FOLDER = tmp_path
    monkeypatch.setenv(addresses.LISTENING_VARIABLE, "0.0.0.0")
    plug_in({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"})
    yield plug_in
    addresses._origins.cache_clear()


def test_a_host_on_localhost_hands_out_the_wifi_address():
    assert addresses.origins_for_phones(LOCAL) == (WIFI, DOCKER)


@pytest.mark.parametrize(
    ("virtual", "real"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "Intel(R) Wi-Fi 6 AX201 160MHz"),
        ("Hyper-V Virtual Ethernet Adapter #2", "Microsoft Wi-Fi Direct Virtual Adapter #2"),
        ("Hyper-V Virtual Ethernet Adapter", "Apple Mobile Device Ethernet"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "Realtek PCIe GbE Family Controller"),
        ("TAP-Windows Adapter V9", "Qualcomm Atheros QCA9377 Wireless Network Adapter"),
        ("bridge100", "en0"),
        ("utun4", "en5"),
        ("virbr0", "br0"),
    ],
)
def test_a_real_adapter_comes_before_a_virtual_one(plug_in, virtual, real):
    plug_in({virtual: "192.168.56.1", real: "10.0.0.23"})
    assert addresses.origins_for_phones(LOCAL)[0] == "http://10.0.0.23:8000"


def test_an_address_that_works_for_this_phone_comes_first():
    assert addresses.origins_for_phones("http://10.0.0.5:8000")[0] == "http://10.0.0.5:8000"


def test_the_hosts_choice_comes_first_and_follows_its_adapter_to_a_new_address(plug_in):
    addresses.choose(DOCKER, LOCAL)
    assert (
        addresses.origins_for_phones(LOCAL) == addresses.origins_for_phones(WIFI) == (DOCKER, WIFI)
    )
    plug_in({"docker0": "172.18.0.1", "wlan0": "192.168.1.20"})
    assert addresses.origins_for_phones(LOCAL)[0] == "http://172.18.0.1:8000"
    plug_in({"wlan0": "192.168.1.20"})
    assert addresses.origins_for_phones(LOCAL) == (WIFI,)
    with pytest.raises(NotFound):
        addresses.choose("https://elsewhere.example", LOCAL)


def test_a_server_with_a_name_keeps_its_private_addresses_to_itself():
    assert addresses.origins_for_phones(PUBLIC) == (PUBLIC,)


def test_a_public_address_is_offered_beside_the_home_ones_only_at_home(settings, monkeypatch):
    settings.PUBLIC_URL = PUBLIC
    assert addresses.origins_for_phones(LOCAL) == (WIFI, DOCKER, PUBLIC)
    for through_a_proxy in (PUBLIC, "https://127.0.0.1:8000"):
        assert addresses.origins_for_phones(through_a_proxy) == (PUBLIC,)
    addresses.choose(PUBLIC, LOCAL)
    assert addresses.origins_for_phones(LOCAL)[0] == PUBLIC
    monkeypatch.setenv(addresses.LISTENING_VARIABLE, "127.0.0.1")
    assert addresses.origins_for_phones(LOCAL) == (PUBLIC,)


def test_a_server_on_loopback_alone_offers_no_address_that_it_does_not_answer(monkeypatch):
    monkeypatch.setenv(addresses.LISTENING_VARIABLE, "127.0.0.1")
    assert addresses.origins_for_phones(LOCAL) == (LOCAL,)
