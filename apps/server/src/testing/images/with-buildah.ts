import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import { findProgram, hasEnded, waitUntil } from '../programs'
import { temporaryFolder } from '../test-server'
import { cleanEnvironment, type Deploy, run } from './deployment'
import { startPrivateNetwork } from './private-network'

/** By program, Debian's package. */
const PROGRAMS = {
  buildah: 'buildah',
  debootstrap: 'debootstrap',
  dnsmasq: 'dnsmasq-base',
  socat: 'socat',
  ip: 'iproute2',
}
/** The stand-in bases are kept here from one run to the next. */
const cache = fileURLToPath(new URL('../../../node_modules/.cache/stand-ins', import.meta.url))
const env = {
  ...cleanEnvironment(),
  BUILDAH_ISOLATION: 'chroot',
  BUILDAH_FORMAT: 'docker',
  CONTAINERS_STORAGE_CONF: join(cache, 'storage.conf'),
}
/**
 * Goes before a container's main command. It prints the process's id, since buildah would pass a stop on as SIGKILL.
 * And it gives the process a pipe of its user's own: Docker lets that user open /dev/stdout, as nginx does.
 */
const LAUNCHER = ['bash', '-c', 'echo $$; exec "$@" > >(cat)', 'bash']
const buildah = async (...words: string[]) => (await run(['buildah', ...words], { env })).trim()

/** As `docker compose config` gives it, with `.env` filled in. */
interface Service {
  image: string
  build: { context: string; target: string }
  environment: Record<string, string>
  volumes: { type: 'bind' | 'volume'; source: string; target: string; read_only?: boolean }[]
  ports?: { published: string; target: number }[]
  cap_drop: string[]
}

async function prepare(clone: string): Promise<Record<string, Service>> {
  const missing = Object.entries(PROGRAMS).filter(([name, debianPackage]) => !findProgram(name, debianPackage))
  if (missing.length > 0) throw new Error(`This check needs ${missing.map(([name]) => name).join(', ')}`)
  mkdirSync(cache, { recursive: true })
  const storage = `[storage]\ndriver = "vfs"\ngraphroot = "${cache}/images"\nrunroot = "${cache}/run"\n`
  writeFileSync(env.CONTAINERS_STORAGE_CONF, storage)
  await run([fileURLToPath(new URL('stand-in-bases.sh', import.meta.url)), cache, join(clone, 'Dockerfile')], { env })
  // Compose needs no engine to read its file.
  const compose = join(cache, 'compose/bin/docker-compose')
  if (!existsSync(compose))
    await run(['micromamba', 'create', '-y', '-p', join(cache, 'compose'), '-c', 'conda-forge', 'docker-compose'])
  return JSON.parse(await run([compose, 'config', '--format', 'json'], { cwd: clone, env })).services
}

/** Carries out, with buildah, the few Compose commands that the docs give. It must run as root. */
export const withBuildah: Deploy = async (clone) => {
  const services = await prepare(clone)
  const network = await startPrivateNetwork(Object.keys(services))
  for (const { published, target } of Object.values(services).flatMap(({ ports }) => ports ?? []))
    await network.publish(Number(published), target)
  const volumes = temporaryFolder()
  const containers = new Map<string, string>()
  const running = new Map<string, { child: ChildProcess; pid: number }>()
  let logs = ''

  const configOf = async (name: string) =>
    JSON.parse(await buildah('inspect', '--type', 'image', services[name]!.image)).Docker.config

  async function build() {
    // Docker sets this by itself.
    const platform = `--build-arg=BUILDPLATFORM=linux/${process.arch.replace('x64', 'amd64')}`
    for (const { image, build } of Object.values(services))
      await buildah('build', platform, '--pull-never', '--target', build.target, '--tag', image, build.context)
  }

  async function create(name: string) {
    const container = await buildah('from', '--pull-never', services[name]!.image)
    const root = await buildah('mount', container)
    // A new volume begins as a copy of the image's folder, with its owner.
    for (const { type, source, target } of services[name]!.volumes) {
      const folder = join(volumes, source)
      if (type === 'volume' && !existsSync(folder)) await run(['cp', '--archive', join(root, target), folder])
    }
    return container
  }

  function commandIn(name: string, container: string, command: string[]) {
    const { environment, volumes: mounts, cap_drop } = services[name]!
    const options = [
      ...Object.entries(environment).map(([variable, value]) => `--env=${variable}=${value}`),
      ...mounts.map(({ type, source, target, read_only }) => {
        return `--volume=${type === 'bind' ? source : join(volumes, source)}:${target}:${read_only ? 'ro' : 'rw'}`
      }),
      `--cap-drop=${cap_drop.join()}`,
    ]
    return [...network.enter, 'buildah', 'run', ...options, container, '--', ...command]
  }
  const exec = (name: string, command: string[]) => run(commandIn(name, containers.get(name)!, command), { env })

  async function start(name: string) {
    if (running.has(name)) return
    if (!containers.has(name)) containers.set(name, await create(name))
    const { Entrypoint, Cmd, Healthcheck } = await configOf(name)
    const [program, ...words] = commandIn(name, containers.get(name)!, [...LAUNCHER, ...(Entrypoint ?? []), ...Cmd])
    const child = spawn(program!, words, { env })
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (logs += chunk))
    const [firstOutput] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])
    running.set(name, { child, pid: parseInt(firstOutput) })
    const isHealthy = () =>
      exec(name, Healthcheck.Test.slice(1)).then(
        () => true,
        () => false,
      )
    await waitUntil(
      async () => hasEnded(child) || (await isHealthy()),
      () => logs,
    )
    if (hasEnded(child)) throw new Error(`${name} did not start: ${logs}`)
  }

  async function stop(names: string[]) {
    for (const name of names) {
      const { child, pid } = running.get(name) ?? {}
      running.delete(name)
      if (!child || hasEnded(child)) continue
      process.kill(pid!, 'SIGTERM')
      await once(child, 'exit')
    }
  }

  const everyName = Object.keys(services)
  async function up() {
    for (const name of everyName) await start(name)
  }

  async function down() {
    await stop(everyName)
    await buildah('rm', '--all')
    containers.clear()
  }

  function copy(from: string, to: string) {
    const [name, path] = from.split(':')
    const { source, target } = services[name!]!.volumes.find((volume) => path!.startsWith(volume.target))!
    cpSync(join(volumes, source, relative(target, path!)), join(clone, to, basename(path!)), { recursive: true })
  }

  const commands: Record<string, (operands: string[]) => unknown> = {
    build,
    up,
    down,
    stop,
    restart: () => stop(everyName).then(up),
    exec: ([name, ...command]) => exec(name!, command),
    run: async ([name, ...command]) => run(commandIn(name!, await create(name!), command), { env }),
    cp: ([from, to]) => copy(from!, to!),
    logs: () => logs,
  }
  onTestFinished(async () => {
    await down()
    await buildah('rmi', '--force', ...Object.values(services).map(({ image }) => image)).catch(() => undefined)
  })
  // The options of those commands (-d, --wait, --rm, --pull) change nothing here.
  return async (command, ...words) => {
    const firstOperand = words.findIndex((word) => !word.startsWith('-'))
    return String((await commands[command!]!(firstOperand < 0 ? [] : words.slice(firstOperand))) ?? '')
  }
}
