import fs from 'node:fs'
import path from 'node:path'
import { CHECKOUT } from '../../../test/support/package.ts'
import { type Project, createProject } from '../../../test/support/project.ts'
import { type Packages, pythonWith } from '../../../test/support/python.ts'
import type { Pytest } from '../pytest.ts'

/** A Python application for the oracle to edit. Its folder is only read. */
export interface App extends Pytest {
  folder: string
  /** Lines of Python that leave its own shared state changed, beside those that are found in any project. */
  pollutions: string[]
}

export const APPS: Record<string, { packages: Packages; pollutions: string[] }> = {
  shop: {
    packages: {
      django: 'django',
      djangorestframework: 'rest_framework',
      'pytest-django': 'pytest_django',
      factory_boy: 'factory',
    },
    pollutions: [
      'from orders import checkout, signals; checkout.order_placed.disconnect(signals.send_receipt)',
      'from django.db.models.signals import post_delete; post_delete.receivers.clear()',
      'from django.urls import set_script_prefix; set_script_prefix("/shop/")',
      'from django.utils import translation; translation.activate("de")',
      'from catalog.templatetags.prices import register; register.filter("price", str)',
      'from tests.factories import ProductFactory; ProductFactory._meta.pre_declarations.update({"stock": 1})',
    ],
  },
  lending: {
    packages: {
      pytest: 'pytest',
      fastapi: 'fastapi',
      httpx: 'httpx',
      jinja2: 'jinja2',
      sqlalchemy: 'sqlalchemy',
      'pydantic-settings': 'pydantic_settings',
    },
    pollutions: [
      'from app import dependencies, main; main.app.dependency_overrides[dependencies.require_staff] = lambda: None',
      'from app.settings import get_settings; get_settings().loan_days = 1',
      'import os; from app import settings; os.environ["LENDING_MAX_LOANS"] = "9"; settings.get_settings.cache_clear()',
      'from app.templating import templates; templates.env.filters["copies"] = str',
      'from app.main import app; app.router.routes.pop()',
    ],
  },
}

/** One of the applications in bench/apps. */
export function ownApp(name: string, python?: string): App {
  const { packages, pollutions } = APPS[name]!
  const folder = path.join(CHECKOUT, 'bench/apps', name)
  return { folder, python: python ?? pythonWith(packages), args: [], pollutions }
}

export const isPartOfApp = (file: string): boolean =>
  !/^(\.git|\.venv|\.livetest|\.pytest_cache|__pycache__|node_modules)$/.test(path.basename(file))

/** A scratch copy. `build` is a built checkout or an installed package to put in it, in place of this checkout. */
export function copyApp({ folder, python, args }: App, build?: string): Project {
  const project = createProject({})
  fs.cpSync(folder, project.root, { recursive: true, verbatimSymlinks: true, filter: isPartOfApp })
  if (build) install(build, path.join(project.root, 'node_modules/live-test-runner'))
  const config = {
    pythonPath: python,
    runners: { py: { args } },
    output: { format: 'ndjson' },
    // The self-check would put a wrong result right before the oracle sees it. An older build refuses the key.
    ...(project.read('node_modules/live-test-runner/schema.json').includes('"selfCheck"') && {
      selfCheck: false,
    }),
  }
  project.edit({ 'livetest.config.json': JSON.stringify(config) })
  return project
}

/** Copies the build, so that it may be built again while the oracle plays. */
function install(build: string, target: string): void {
  fs.unlinkSync(target)
  for (const name of ['dist', 'package.json', 'schema.json'])
    fs.cpSync(path.join(build, name), path.join(target, name), { recursive: true })
  const isInstalled = path.basename(path.dirname(build)) === 'node_modules'
  const dependencies = isInstalled ? path.dirname(build) : path.join(build, 'node_modules')
  fs.symlinkSync(dependencies, path.join(target, 'node_modules'), 'junction')
}
