from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from app.circulation import Refused
from app.routers import books, loans, members, pages
from app.settings import get_settings

app = FastAPI(title=get_settings().name, version="1.2")
app.include_router(books.router, prefix="/api")
app.include_router(members.router, prefix="/api")
app.include_router(loans.router, prefix="/api")
app.include_router(pages.router)


@app.middleware("http")
async def forbid_frames(request: Request, call_next):
    response = await call_next(request)
    response.headers["X-Frame-Options"] = "DENY"
    return response


@app.exception_handler(Refused)
def explain_refusal(request: Request, error: Refused):
    return JSONResponse({"detail": str(error)}, status_code=409)


@app.get("/health")
def health():
    return {"status": "ok"}
