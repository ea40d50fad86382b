import pytest
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Use sk-proj-Example0123456789abcd now", "Use [redacted] now"),
        ("AKIAIOSFODNN7EXAMPLE", "[redacted]"),
        ("bot 123456789:" + "Example_" * 4, "bot [redacted]"),
        ("Authorization: Bearer example.token.0123", "Authorization: Bearer [redacted]"),
        ("export MY_API_KEY=abcdef", "export MY_API_KEY=[redacted]"),
        ('{"password": "two words"}', '{"password": [redacted]}'),
        ("my password is hunter2 by the way", "my password is [redacted] by the way"),
        ("My wifi password is marzipan.", "My wifi password is [redacted]."),
        ("postgres://ana:p@ss@db.example.com/x", "postgres://ana:[redacted]@db.example.com/x"),
        ("-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- ok", "[redacted] ok"),
        ("4111-1111-1111-1111 12 28, cvv 123", "[redacted] 12 28, cvv [redacted]"),
        ("Card no.4111.1111.1111.1111", "Card no.[redacted]"),
        ("MAPS_KEY=" + "0a" * 16, "MAPS_KEY=[redacted]"),
        ("serve it with kiosk_" + "example_" * 4, "serve it with [redacted]"),
        ("Amex 3782 822463 10005.", "Amex [redacted]."),
    ],
)
def test_a_secret_is_removed_whole(plugin, text, kept):
    assert plugin("redaction").redact(text) == kept


@pytest.mark.parametrize(
    "text",
    [
        "Call +49 30 1234 5678 about order 4111 1111 1111 1112.",
        "Commit 9fceb02d0ae598e95dc970b74767f19372d61af8, id 123e4567-e89b-12d3-a456-426614174000",
        "The token is expired, so the secret is out. Use sk-learn and basic arithmetic.",
        "See https://example.com:8080/docs, or write to ana@example.com at 1735120000000.",
    ],
)
def test_ordinary_text_stays(plugin, text):
    assert plugin("redaction").redact(text) == text


@given(st.text(max_size=40), st.sampled_from(["5500 0000 0000 0004", "ghp_" + "Example1" * 4]))
def test_a_secret_goes_whatever_came_before_it(plugin, before, secret):
    assert secret not in plugin("redaction").redact(f"{before}; {secret}")
