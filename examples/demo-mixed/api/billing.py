import json
from pathlib import Path

PLANS = json.loads((Path(__file__).parent.parent / "plans.json").read_text())


def invoice(plan, seats):
    return PLANS[plan] * seats
