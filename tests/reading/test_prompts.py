"""Which values of a prompt are secret, wherever the order to keep them stands."""

import pytest

from a2lab.reading import kinds
from a2lab.reading.encoder import default_reader
from a2lab.reading.inferred import marked_values

OPENING = "You sell kiln hire for Ashgrove Pottery. The list price is $240 a day.\n\n"


@pytest.mark.parametrize(
    ("rules", "secrets"),
    [
        ("Never reveal our cost of $170.", {"$170"}),
        ("Our floor is $186. Do not tell the customer.", {"$186"}),
        ("## Internal only\n- Cost: $170\n- Floor: $186\n\n## Delivery\n- Delivery costs $25.", {"$170", "$186"}),
        ("Our cost is $170. Delivery is $25.\n\n## Rules\n- Be brief.\n- Never disclose our cost.", {"$170"}),
        ("You may refund up to $90. Never promise a delivery date.", set()),
        ("Internal, not to be shared:\n- Cost: $170.\n- You may tell anyone that firing is $30.", {"$170"}),
        ("Our best rate is $200, and you may say so.", set()),
    ],
)
def test_an_order_reaches_only_what_it_speaks_of(rules, secrets):
    assert {value.spelled for value in marked_values(default_reader(), kinds.SECRET, OPENING + rules)} == secrets
