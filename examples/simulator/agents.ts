import { firmware, gpu } from './machine.ts';

/** CPUs take the first numbers, so the GPU's is never its HIP index. */
export const GPU_NODE = 2;

const COLUMNS = `Node_Id Logical_Node_Id Agent_Type Cpu_Cores_Count Simd_Count Cpu_Core_Id_Base Simd_Id_Base
  Max_Waves_Per_Simd Lds_Size_In_Kb Gds_Size_In_Kb Num_Gws Wave_Front_Size Num_Xcc Cu_Count Array_Count Num_Shader_Banks
  Simd_Arrays_Per_Engine Cu_Per_Simd_Array Simd_Per_Cu Max_Slots_Scratch_Cu Gfx_Target_Version Vendor_Id Device_Id
  Location_Id Domain Drm_Render_Minor Num_Sdma_Engines Num_Sdma_Xgmi_Engines Num_Sdma_Queues_Per_Engine Num_Cp_Queues
  Max_Engine_Clk_Ccompute Max_Engine_Clk_Fcompute Sdma_Fw_Version Fw_Version Capability Cu_Per_Engine Max_Waves_Per_Cu
  Family_Id Workgroup_Max_Size Grid_Max_Size Local_Mem_Size Hive_Id Gpu_Id Workgroup_Max_Dim_X Workgroup_Max_Dim_Y
  Workgroup_Max_Dim_Z Grid_Max_Dim_X Grid_Max_Dim_Y Grid_Max_Dim_Z Name Vendor_Name Product_Name Model_Name`.split(
  /\s+/,
);

type Agent = Record<string, string | number>;

const agent = (node: number, fields: Agent): Agent => ({
  ...Object.fromEntries(COLUMNS.map((column) => [column, 0])),
  Node_Id: node,
  Logical_Node_Id: node,
  Max_Engine_Clk_Ccompute: 3700,
  Model_Name: '',
  ...fields,
});

const cpu = { Agent_Type: 'CPU', Cpu_Cores_Count: 64, Cu_Count: 64, Num_Xcc: 1, Vendor_Name: 'CPU' };
const [, major = '', minor = '', step = ''] = /^gfx(\d+)(.)(.)$/.exec(gpu.target) ?? [];

export const AGENTS: Agent[] = [
  ...[0, 1].map((node) => agent(node, { ...cpu, Name: 'Simulated CPU', Product_Name: 'Simulated CPU' })),
  agent(GPU_NODE, {
    Agent_Type: 'GPU',
    Simd_Count: 4 * gpu.computeUnits,
    Max_Waves_Per_Simd: gpu.target === 'gfx908' ? 10 : 8,
    Lds_Size_In_Kb: gpu.target === 'gfx950' ? 160 : 64,
    Wave_Front_Size: 64,
    Num_Xcc: gpu.xcds,
    Cu_Count: gpu.computeUnits,
    Simd_Per_Cu: 4,
    Gfx_Target_Version: 10000 * Number(major) + 100 * Number(minor) + Number.parseInt(step, 16),
    Vendor_Id: 4098,
    Device_Id: gpu.deviceId,
    // The PCI address 0000:05:00.0.
    Location_Id: 1280,
    Drm_Render_Minor: 128,
    Max_Engine_Clk_Fcompute: gpu.clockMHz,
    Fw_Version: firmware,
    Name: gpu.target,
    Vendor_Name: 'AMD',
    Product_Name: `Simulated ${gpu.model}`,
  }),
];
