from functools import lru_cache

from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LENDING_", env_file="lending.env")

    name: str = "Library"
    database_url: str = "sqlite:///lending.db"
    staff_key: str = "only-for-development"
    loan_days: int = 21
    max_loans: int = 5
    page_size: int = 3
    fine_cents: int = 20


@lru_cache
def get_settings() -> Settings:
    return Settings()
