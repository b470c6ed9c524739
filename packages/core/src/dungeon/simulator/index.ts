export { botMove } from '../bot/bot'
export { type Influence, type Scores, Simulation, type SimulationReport, type SimulationSettings } from './simulation'
