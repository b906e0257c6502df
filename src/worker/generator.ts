import { serve } from './bridge.ts';
import { generatorApi } from './generator-api.ts';
import { EngineHost } from './generator-host.ts';

serve(generatorApi(new EngineHost()));
