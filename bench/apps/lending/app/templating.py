from pathlib import Path

from fastapi.templating import Jinja2Templates

from app.settings import get_settings


def copies(count: int) -> str:
    if count == 1:
        return "1 copy"
    return f"{count} copies"


templates = Jinja2Templates(directory=Path(__file__).parent / "templates")
templates.env.filters["copies"] = copies
templates.env.globals["library"] = get_settings().name
